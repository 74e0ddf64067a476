from pyglet.media import Source, StreamingSource
from pyglet.media.codecs import AudioData


class EndlessSource(StreamingSource):
    """A sound again and again. A player's own `loop` stops and seeks, which leaves a gap."""

    def __init__(self, sound: Source) -> None:
        self._once = sound.get_queue_source()
        self.audio_format = sound.audio_format

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        if samples := self._once.get_audio_data(num_bytes):
            return samples
        self._once.seek(0)
        return self._once.get_audio_data(num_bytes)
