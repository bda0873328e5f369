// The console's sizes, in millimetres. Change them here, then run `make parts`.
// A † marks a guess. The pictures' sizes and the first display's glass are from Raspberry Pi's documentation.
// The displays' other sizes are from published case designs that quote its drawings. Those differ by 1 mm in the
// brackets' depth, which the foam tape takes up. The Pi 4's sockets are from NopSCADlib, the cooler from a quotation
// of its drawing, and the loudspeaker and buttons from their sellers' figures. Which way the Pi points on
// Touch Display 2, and which side the loudspeaker sounds from, are guesses.
include <../dimensions.scad>

display = 2;    // [1, 2]
pi = 5;         // [4, 5]

function by_display(first, second) = display == 1 ? first : second;

/* The display and the Pi. Positions are seen from the front, from the middle of the glass; depths from its surface */
glass = by_display([192.96, 110.76, 1.4], [189.32, 120.24, 0.7]);
glass_radius = by_display(6.5, 8);
picture = by_display([154.08, 85.92], [155.5, 88]);
metal_back = by_display([166.2, 100.6], [168.55, 99.71]);
metal_back_at = by_display([1.5, 1.55], [-3.94, 0]);
brackets_apart = by_display(126.2, 140);
bracket_depth = by_display(6 /* † */, 9.5);
pi_depth = by_display(18 /* † */, 15);              // to the underside of the Pi
pi_corner = by_display([39, -27], [41.3, -28]);     // the one beside its power socket
usb_sockets = pi == 4 ? [9, 27] : [29, 47] /* † */; // from the edge with the power socket

/* What else you buy: measure yours */
button_hole = 30;
button_nut = 37;            // †
button_depth = 42;          // † with its wires
led = 5;
speaker = [32, 84, 43];     // from its grille to its back, width, height
cable = 4.4;                // † the thickest
screw = [3, 12, 6];         // countersunk: diameter, length, head

/* The design */
slope = 30;                 // of the face, in degrees
width = 208;
depth = 214;                // the back leans out this far, so that a press on the screen lands between the feet
front_height = 32;
face_edges = [-114, 77];    // below and above the middle of the glass
corner = 14;
face = 4;
lip = 2;                    // over the glass
wall = 2.4;
floor = 2;
window = [163, 95];
foam = 1.5;                 // between a bar and the display; it takes up any error in bracket_depth
bar = [16, 5];              // width, thickness
slot = [3, 14];             // of a vent: too narrow for a finger, too short for a coin
notch = cable + 0.4;
buttons = [for (x = [-60, 0, 60]) [x, -89]];
led_at = [0, 66];
notches = [-66, -55, -44, -33];

/* Derived */
face_size = [width, face_edges[1] - face_edges[0]];
back_lean = atan((depth - face_size.y * cos(slope)) / (front_height + face_size.y * sin(slope)));
bar_seat = lip + bracket_depth + foam;      // behind the front of the face
bar_reach = 65.5;                           // from the middle of a bar to its screws
bar_screws = [for (x = [-1, 1], y = [-1, 1]) [x * brackets_apart / 2, y * bar_reach]];
face_screws = [for (x = [-1, 1], y = [face_edges[0] + 9, face_edges[1] - 9]) [x * (width / 2 - 9), y]];
port = (notches[0] + notches[3]) / 2;       // the middle of the opening for the cables
cover = [68, 26, 10];
cover_screws = [for (x = [-28, 28]) [port + x, 14]];
speaker_at = [width / 2 - wall - 2 - speaker.x / 2, 120, floor + 1];
feet = [for (x = [-1, 1], y = [8, depth - 8]) [x * (width / 2 - 11), y]];

assert(display == 1 || display == 2, "display is 1 for the first Touch Display, or 2 for the 7 inch Touch Display 2");
assert(pi == 4 || pi == 5, "pi is 4 or 5");
assert(min(window - picture) >= 6, "The face would hide the edge of the picture");

// The shell stands on z = 0 with its front at y = 0. These place a thing on the outside of the face, or of the back.
module on_face() translate([0, 0, front_height]) rotate([slope, 0, 0]) translate([0, -face_edges[0], face]) children();
module on_back() translate([0, depth, 0]) rotate([90 + back_lean, 0, 0]) mirror([0, 0, 1]) children();

module at(points) for (point = points) translate(point) children();
module behind(from, to) translate([0, 0, -to]) linear_extrude(to - from) children();
module pilot_hole() circle(d = screw[0] - 0.5, $fn = 12);

// For a screw whose head lies flush with z = 0.
module countersunk(through) rotate_extrude($fn = 16) polygon([
    [0, 1], [screw[2] / 2 + 0.2, 1], [screw[2] / 2 + 0.2, -0.3], [screw[0] / 2 + 0.2, -1.9],
    [screw[0] / 2 + 0.2, -through - 0.2], [0, -through - 0.2]
]);
