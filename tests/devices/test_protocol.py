import struct
import tracemalloc
from binascii import b2a_base64
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.devices.protocol import LONGEST_MESSAGE, FrameParser, Hello
from companion.sim.parts.pico import TRACEBACK, line

VALUES = tuple(range(30000, 30025))


def frame(number):
    return line(b"F,1,5,5,%d,%b" % (number, b2a_base64(struct.pack("<25H", *VALUES), newline=False)))


@pytest.mark.parametrize("version", [1, 2])
def test_the_stored_samples(version):
    parser = FrameParser()
    frames = parser.feed(2.5, (Path(__file__).parents[1] / f"samples/pico-v{version}.txt").read_bytes())
    assert parser.hello == Hello(version, 5, 5)
    assert frames == [(2.5, 0, 5, 5, VALUES), (2.5, 1, 5, 5, VALUES)]


junk = st.lists(st.binary(max_size=60) | st.sampled_from([b"$", b"*", b"$F,1,5,5,", b"\n", b"U" * 1500]))


@given(st.lists(junk.map(b"".join), max_size=5), st.integers(1, 400))
def test_whole_frames_survive_any_bytes_between_them_in_pieces_of_any_size(gaps, size):
    stream = b"".join(gap + frame(number) for number, gap in enumerate(gaps))
    parser, frames = FrameParser(), []
    for start in range(0, len(stream), size):
        frames += parser.feed(0, stream[start : start + size])
        assert parser.buffered <= LONGEST_MESSAGE
    assert [(found.number, found.values) for found in frames] == [(n, VALUES) for n in range(len(gaps))]


@given(st.sampled_from([b"", b"F,1,", b"F,1,2,2,", b"F,1,2,2,7,"]), st.binary(max_size=40))
def test_a_right_checksum_on_nonsense_gives_no_short_frame(start, rest):
    for found in FrameParser().feed(0, line(start + rest)):
        assert len(found.values) == found.columns * found.rows


def test_no_flipped_bit_gets_through_or_costs_the_next_frame():
    for bit in range(8 * len(frame(1).rstrip())):
        damaged = bytearray(frame(1))
        damaged[bit // 8] ^= 1 << bit % 8
        assert [found.number for found in FrameParser().feed(0, bytes(damaged) + frame(2))] == [2]


def test_frames_without_newlines_are_read():
    assert len(FrameParser().feed(0, frame(1).rstrip() + frame(2).rstrip())) == 2


def test_a_cut_frame_counts_as_damaged():
    parser = FrameParser()
    assert len(parser.feed(0, frame(1)[:40] + frame(2))) == 1
    assert parser.damaged == 1


@pytest.mark.parametrize("byte", [b"U", b"$"])
def test_an_endless_line_takes_no_memory(byte):
    parser = FrameParser()
    tracemalloc.start()
    for _ in range(300):
        parser.feed(0, byte * 4096)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000
    assert len(parser.feed(0, frame(1))) == 1


def test_a_traceback_is_noticed_until_frames_return():
    parser = FrameParser()
    for byte in frame(1) + TRACEBACK:
        parser.feed(0, bytes([byte]))
    assert parser.crashed
    parser.feed(0, frame(0))
    assert not parser.crashed


def test_another_version_is_named_but_not_read():
    parser = FrameParser()
    assert parser.feed(0, line(b"F,3,9,9,whatever comes later")) == []
    assert (parser.hello, parser.damaged) == (Hello(3, 9, 9), 0)
