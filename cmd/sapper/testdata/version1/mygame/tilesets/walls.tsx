<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="32" tileheight="32" tilecount="100" columns="10">
 <image source="walls.png" width="320" height="320"/>
 <tile id="0" type="stone.wall"/>
 <tile id="1" type="stone.low"/>
 <tile id="2" type="stone.window"/>
 <tile id="3" type="stone.shut"/>
 <tile id="4" type="stone.open"/>
 <tile id="5" type="stone.arch"/>
 <tile id="6" type="stone.gap"/>
 <tile id="7" type="clear"/>
 <tile id="10" type="timber.wall"/>
 <tile id="11" type="timber.low"/>
 <tile id="12" type="timber.window"/>
 <tile id="13" type="timber.shut"/>
 <tile id="14" type="timber.open"/>
 <tile id="15" type="timber.arch"/>
 <tile id="16" type="timber.gap"/>
 <tile id="20" type="crypt.wall"/>
 <tile id="21" type="crypt.low"/>
 <tile id="22" type="crypt.window"/>
 <tile id="23" type="crypt.shut"/>
 <tile id="24" type="crypt.open"/>
 <tile id="25" type="crypt.arch"/>
 <tile id="26" type="crypt.gap"/>
 <tile id="30" type="fence.wall"/>
 <tile id="33" type="fence.shut"/>
 <tile id="34" type="fence.open"/>
 <tile id="40" type="garden.wall"/>
 <tile id="43" type="garden.shut"/>
 <tile id="44" type="garden.open"/>
</tileset>
