// Reads the instruction aloud for whoever cannot read it. Only on a tap, since a phone shows secrets.

// Apple's joke voices and its oldest ones, which its browsers may list first.
const ODD_VOICE = /speech\.synthesis\.voice|eloquence/;

// Voices that are not on the phone itself would send the words to the internet.
function ownVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  const serious = voices.filter((voice) => !ODD_VOICE.test(voice.voiceURI));
  return serious.find((voice) => voice.default) ?? serious[0] ?? voices[0];
}

export function canSpeak() {
  return ownVoice() !== undefined;
}

export function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = ownVoice();
  utterance.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
