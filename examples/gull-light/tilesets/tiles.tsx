<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="tiles.png" width="256" height="144"/>
 <tile id="0" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1" duration="700"/>
   <frame tileid="17" duration="700"/>
  </animation>
 </tile>
 <tile id="2" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="700"/>
   <frame tileid="18" duration="700"/>
  </animation>
 </tile>
 <tile id="3" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="700"/>
   <frame tileid="19" duration="700"/>
  </animation>
 </tile>
 <tile id="4" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="700"/>
   <frame tileid="20" duration="700"/>
  </animation>
 </tile>
 <tile id="5" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="5" duration="700"/>
   <frame tileid="21" duration="700"/>
  </animation>
 </tile>
 <tile id="6" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="6" duration="700"/>
   <frame tileid="22" duration="700"/>
  </animation>
 </tile>
 <tile id="7" type="sand">
  <animation>
   <frame tileid="7" duration="700"/>
   <frame tileid="23" duration="700"/>
  </animation>
 </tile>
 <tile id="8" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="700"/>
   <frame tileid="24" duration="700"/>
  </animation>
 </tile>
 <tile id="9" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="9" duration="700"/>
   <frame tileid="25" duration="700"/>
  </animation>
 </tile>
 <tile id="10" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="700"/>
   <frame tileid="26" duration="700"/>
  </animation>
 </tile>
 <tile id="11" type="sand">
  <animation>
   <frame tileid="11" duration="700"/>
   <frame tileid="27" duration="700"/>
  </animation>
 </tile>
 <tile id="12" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="700"/>
   <frame tileid="28" duration="700"/>
  </animation>
 </tile>
 <tile id="13" type="sand">
  <animation>
   <frame tileid="13" duration="700"/>
   <frame tileid="29" duration="700"/>
  </animation>
 </tile>
 <tile id="14" type="sand">
  <animation>
   <frame tileid="14" duration="700"/>
   <frame tileid="30" duration="700"/>
  </animation>
 </tile>
 <tile id="15" type="sand"/>
 <tile id="64" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="700"/>
   <frame tileid="65" duration="700"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="700"/>
   <frame tileid="69" duration="700"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="700"/>
   <frame tileid="71" duration="700"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77" type="jetty">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78" type="stones">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="78" duration="700"/>
   <frame tileid="79" duration="700"/>
  </animation>
 </tile>
 <tile id="80" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="light" type="int" value="5"/>
   <property name="light_color" type="color" value="#ff80e0f0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="102" duration="700"/>
   <frame tileid="103" duration="700"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="700"/>
   <frame tileid="129" duration="700"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="700"/>
   <frame tileid="130" duration="700"/>
  </animation>
 </tile>
 <tile id="115" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="115" duration="700"/>
   <frame tileid="131" duration="700"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="700"/>
   <frame tileid="132" duration="700"/>
  </animation>
 </tile>
 <tile id="117" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="117" duration="700"/>
   <frame tileid="133" duration="700"/>
  </animation>
 </tile>
 <tile id="118" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="118" duration="700"/>
   <frame tileid="134" duration="700"/>
  </animation>
 </tile>
 <tile id="119" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="119" duration="700"/>
   <frame tileid="135" duration="700"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="700"/>
   <frame tileid="136" duration="700"/>
  </animation>
 </tile>
 <tile id="121" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="121" duration="700"/>
   <frame tileid="137" duration="700"/>
  </animation>
 </tile>
 <tile id="122" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="122" duration="700"/>
   <frame tileid="138" duration="700"/>
  </animation>
 </tile>
 <tile id="123" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="123" duration="700"/>
   <frame tileid="139" duration="700"/>
  </animation>
 </tile>
 <tile id="124" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="124" duration="700"/>
   <frame tileid="140" duration="700"/>
  </animation>
 </tile>
 <tile id="125" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="125" duration="700"/>
   <frame tileid="141" duration="700"/>
  </animation>
 </tile>
 <tile id="126" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="126" duration="700"/>
   <frame tileid="142" duration="700"/>
  </animation>
 </tile>
 <tile id="127" type="pool">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="127" duration="700"/>
   <frame tileid="143" duration="700"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="15">
   <wangcolor name="sand" color="#ecd8a0" tile="-1" probability="1"/>
   <wangcolor name="sea" color="#3880c0" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="grass" type="corner" tile="47">
   <wangcolor name="grass" color="#5fa850" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="63">
   <wangcolor name="path" color="#c49e68" tile="-1" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="127">
   <wangcolor name="pool" color="#2c5c94" tile="-1" probability="1"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
