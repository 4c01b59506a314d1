<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="6" columns="3">
 <tileoffset x="3" y="-4"/>
 <properties>
  <property name="season" value="spring"/>
 </properties>
 <image source="../art/land.png" trans="ff00ff" width="54" height="36"/>
 <tile id="1" type="water">
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="4" duration="250"/>
  </animation>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="3" height="4"/>
  </objectgroup>
 </tile>
</tileset>
