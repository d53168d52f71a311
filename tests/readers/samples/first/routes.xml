<routes>
  <route id="0" town="street">
    <waypoint x="0" y="1.75" z="0" yaw="0"/>
    <waypoint x="120" y="1.75" z="0" yaw="0"/>
  </route>
</routes>
