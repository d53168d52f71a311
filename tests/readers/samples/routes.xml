<routes>
  <route id="1" town="street">
    <weathers><weather route_percentage="0" cloudiness="5"/></weathers>
    <waypoints>
      <position x="0" y="1.75" z="0"/>
      <position x="150" y="1.75" z="0"/>
    </waypoints>
    <scenarios>
      <scenario name="a" type="ParkedObstacleTwoWays">
        <trigger_point x="5" y="1.75" z="0" yaw="0"/>
        <distance value="40"/>
        <frequency from="30" to="60"/>
      </scenario>
      <scenario name="b" type="DynamicObjectCrossing">
        <trigger_point x="60" y="1.75" z="0" yaw="0"/>
        <distance value="20"/>
        <direction value="left"/>
        <blocker_model value="static.prop.vendingmachine"/>
        <crossing_angle value="5"/>
      </scenario>
    </scenarios>
  </route>
</routes>
