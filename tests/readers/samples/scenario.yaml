map: highway
task: Pull over behind the white van.
ego: {speed: {between: [8, 9]}, lane: 0, size: [4.5, 1.8, 1.5]}
route: {length: 150, turns: []}
weather: {cloudiness: 20}
traffic: {vehicles: 3, spacing: 40}
actors:
  - {name: van, is: {one_of: [a van, a bus]}, ahead: 70, lane: kerb, offset: 0.1, facing: along}
  - name: lead
    ahead: 30
    speed: 5
    behaviour:
      - drive: {speed: ego, times: 1.1, plus: 1, rate: 2, headway: 1, at_once: true, keeps_up: true}
      - shift: {offset: 0.3, seconds: 0.1}
      - move: {speed: 6, seconds: 0.1, stop_after_metres: 1}
      - change_lane: {side: left, lanes: 1, seconds: 0.1}
      - keep_beside: {actor: van, metres: 4, rate: 50, continuous: false}
      - brake: {rate: 6}
  - kind: pedestrian
    after: van
    ahead: 10
    behaviour:
      - appear: {behind_ego: 20}
      - cross: {speed: 2, distance: 0.2}
      - teleport: {after: lead, ahead: 30, offset: 1}
      - wait: {seconds: 0.1, ego_within: 5, travelled: 3}
      - vanish
script:
  - flow: {ahead: 90, lane: 1, speed: 10, gaps: [20, 30], gap_spread: 5, length: 60}
  - traffic: {clear: [-10, 40], lanes: [0], top_speed: 9}
  - fault: {engine: 0.8, bias: 0.1}
  - disturb: {steer: [0.1, 0.1], until: {seconds: 0.2}}
  - say: {task: Stop.}
acts:
  - {opens_at: 0, ends_at: 100, timeout: 20, actors: [{ahead: 120}]}
hazards:
  - {type: ParkedObstacle, ahead: 20, distance: 80, direction: right, speed: 50}
success:
  - in_order: [{reach: {ahead: 20}}, {stop_behind: {actor: van, within: 8}}]
  - {end_in_lane: 1, max_speed: 30, slow_past: {actor: van, below: 4}}
timeout: 45
