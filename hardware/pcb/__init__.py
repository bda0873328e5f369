"""The circuit board for the sensor grid. hardware/circuit-board.md says how to order and fit it.

circuit.py takes the connections from the pin map, layout.py places the parts, and router.py lays the tracks.
One version of KiCad gives the same bytes each time; 6 and 9 have been run. The figures below are estimates.

- It is one board. Nine strips would save about €100, but a multiplexer serves 16 squares and a row has 9, so
  they would need another pin map, a deck over their seams, and 18 plugs that flex at every tilt.
- All parts lie underneath and none is through-hole, so the playing side is flat and only one side is
  assembled. The tilt sensor lies opposite the Pico, which keeps the 280 g within 1 mm of the centre.
- The sensors are DRV5055A3, which drive the line both ways. A 49E only sources current.
- They take up to 0.81 A. A linear regulator would make 1.4 W of heat under the paper, and ours makes 0.5 W.
- Each row has a 1 mm rail, which loses about 30 mV, and both sides are ground planes.
- The tilt sensor has a ground of its own, or the sensors' current would return through its thin cable.
- R7 holds an open channel near 0 V against leakage. Calibration takes in the 4 % by which it lowers readings.
- The magnet is 3.3 to 3.7 mm from the Hall element. At 3.7 mm a centred counter gives 570 mV, and the last of
  a queue 310 mV, against a threshold of 63 mV (companion/sim/parts/magnet.py).
"""
