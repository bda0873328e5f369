from hypothesis import strategies as st

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
TRICKY = "aA e\u0301İß'\"\\#‘’“\u200b\u200c\u200d\u200e\u202e\ufeff\ufe0f\u3164\xa0\u2028क्ष\u093cیر👩🏽❤🇩"
any_text = st.text(st.sampled_from(TRICKY) | st.characters(), max_size=12)
