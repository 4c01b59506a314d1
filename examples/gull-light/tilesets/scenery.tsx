<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="80" tileheight="64" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="48" source="tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="64" height="64" source="cottage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="32" width="64" height="32"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="80" height="64" source="crag.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="80" height="32"/>
   <object id="2" x="0" y="48" width="32" height="16"/>
   <object id="3" x="48" y="48" width="32" height="16"/>
  </objectgroup>
 </tile>
</tileset>
