<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="20" tileheight="30" tilecount="2" columns="0" objectalignment="center">
 <tile id="0">
  <image width="20" height="30" source="../art/thing.png"/>
 </tile>
 <tile id="7" type="chest">
  <properties>
   <property name="gold" type="int" value="1"/>
   <property name="key" value="tile"/>
   <property name="wood" value="oak"/>
  </properties>
  <image width="20" height="30" source="../art/thing.png"/>
 </tile>
</tileset>
