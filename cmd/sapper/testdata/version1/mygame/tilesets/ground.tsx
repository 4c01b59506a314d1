<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="32" tileheight="32" tilecount="40" columns="10">
 <image source="ground.png" width="320" height="128"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="meadow"/>
 <tile id="2" type="moss"/>
 <tile id="3" type="sand"/>
 <tile id="4" type="field"/>
 <tile id="5" type="dirt"/>
 <tile id="6" type="cave"/>
 <tile id="7" type="cobble"/>
 <tile id="8" type="flagstone"/>
 <tile id="9" type="boards"/>
 <tile id="10" type="forest"/>
 <tile id="11" type="thicket"/>
 <tile id="12" type="mountains"/>
 <tile id="13" type="water"/>
 <tile id="14" type="lava"/>
 <tile id="15" type="grating"/>
 <tile id="16" type="void"/>
 <tile id="20" type="brake"/>
 <tile id="21" type="pinewood"/>
 <tile id="22" type="boulders"/>
 <tile id="30" type="bedrock"/>
 <tile id="31" type="magma"/>
</tileset>
