"""The kinds of part on the board: what to order, its footprint, and its pin-out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

TWO_ENDS = {"1": "A", "2": "B"}


@dataclass(frozen=True)
class Kind:
    value: str
    footprint: str  # In KiCad's library, or without a colon if footprints.py draws it.
    pins: Mapping[str, str] = field(default_factory=dict, hash=False)  # Names by number.
    symbol: str = ""  # In KiCad's library. The build refuses pins that differ from the symbol's.
    part_number: str = ""  # Empty for what the assembly service does not fit.
    lcsc: str = ""
    # Degrees to add for JLCPCB, whose library holds it turned. None if either way round will do.
    jlcpcb_turn: int | None = None


SENSOR = Kind(
    "DRV5055A3",
    "Package_TO_SOT_SMD:SOT-23",
    {"1": "VCC", "2": "OUT", "3": "GND"},  # Not the order of the TO-92's legs.
    "Sensor_Magnetic:DRV5055A3xDBZxQ1",
    "DRV5055A3QDBZR",
    "C266128",
    jlcpcb_turn=180,
)
MULTIPLEXER = Kind(
    "74HC4067",
    "Package_SO:SOIC-24W_7.5x15.4mm_P1.27mm",
    {
        "1": "COM",
        **{str(9 - channel): f"I{channel}" for channel in range(8)},
        **{"10": "S0", "11": "S1", "12": "GND", "13": "S3", "14": "S2", "15": "~{E}"},
        **{str(31 - channel): f"I{channel}" for channel in range(15, 7, -1)},
        "24": "VCC",
    },
    "74xx:CD74HC4067M",
    "CD74HC4067M96",
    "C496123",
    jlcpcb_turn=270,
)
REGULATOR = Kind(
    "AP63203",
    "Package_TO_SOT_SMD:TSOT-23-6",
    {"1": "FB", "2": "EN", "3": "IN", "4": "GND", "5": "SW", "6": "BST"},
    "Regulator_Switching:AP63203WU",
    "AP63203WU-7",
    "C780769",
    jlcpcb_turn=270,  # Its footprint there has pin 1 bottom left, unlike most SOT-23 parts.
)
INDUCTOR = Kind("4.7uH", "Inductor_SMD:L_Sunlord_SWPA40xxS", TWO_ENDS, "", "SWPA4030S4R7MT", "C57269")
C_100N = Kind("100nF", "Capacitor_SMD:C_0603_1608Metric", TWO_ENDS, "", "CC0603KRX7R9BB104", "C14663")
C_22U = Kind("22uF", "Capacitor_SMD:C_0805_2012Metric", TWO_ENDS, "", "CL21A226MAQNNNE", "C45783")
R_1K = Kind("1k", "Resistor_SMD:R_0603_1608Metric", TWO_ENDS, "", "0603WAF1001T5E", "C21190")
R_33K = Kind("33k", "Resistor_SMD:R_0603_1608Metric", TWO_ENDS, "", "0603WAF3302T5E", "C4216")
TILT_CABLE = Kind(
    "JST PH 4",
    "Connector_JST:JST_PH_S4B-PH-SM4-TB_1x04-1MP_P2.00mm_Horizontal",
    {"1": "SDA", "2": "SCL", "3": "GND", "4": "VCC"},
    part_number="S4B-PH-SM4-TB",
    lcsc="C265102",
    jlcpcb_turn=180,
)
TILT_SENSOR = Kind(
    "GY-521",
    "Socket_1x08",
    {"1": "VCC", "2": "GND", "3": "SCL", "4": "SDA", "5": "XDA", "6": "XCL", "7": "AD0", "8": "INT"},
)
# Its other pins come from wiring/pins.toml. All its grounds carry the sensors' current back to the cable.
PICO = Kind("Pico", "Sockets_Pico", dict.fromkeys(("3", "8", "13", "18", "23", "28", "33", "38"), "GND"))
TEST_PAD = Kind("Test pad", "TestPoint:TestPoint_Pad_D2.5mm", {"1": "A"})
FIDUCIAL = Kind("Fiducial", "Fiducial:Fiducial_1mm_Mask2mm")
POST_HOLE = Kind("Hole", "MountingHole:MountingHole_3mm")
