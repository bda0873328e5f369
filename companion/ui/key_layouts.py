"""The pages of the on-screen keyboard, with every letter of Europe's Latin, Greek and Cyrillic."""

from companion.conventions import KEYBOARD

# By the label of the page's tab. A row holds at most 14 keys, or they would be too small to tap.
# İ stands as a capital, because its small form is the plain i.
LAYOUTS = {
    "abc": ("1234567890", *KEYBOARD.english.split()),  # Each language arranges these, and adds its own.
    "äéł": ("äàáâãåāăąæǟçćĉ", "ċčďđðḑèéêëēėęě", "ẽəĝğġģǥǧĥħȟìíî", "ïĩīįıİĵķǩłĺļľŀ"),
    "ñöž": ("ñńņňŋöòóôõøōőœ", "ȯȱȭŕřŗßśŝşšșţť", "țŧþüùúûũūŭůűųŵ", "ẁẃẅýÿŷỳỹźżžʒǯ"),
    "αβγ": ("άέήίόύώϊϋΐΰ", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "абв": ("ґєіїўђјљњћџѓќѕ", "йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюѐѝ'-"),
    "әөү": ("әӑӓӕғӗҗӂӝҙӟз\u0301с\u0301", "ӥӣҋқҡӆӎңҥӈӊөӧ", "ҏҫүұӱӳӯһӵӹҍӭӏ", "ҟԥҧҭҳҵҷҽҿҩӡӷҕ"),
}
# For passwords: all of ASCII's signs, and those that Europe's keyboards add.
SIGNS = {"#+=": ("!\"#$%&'()*+", ",-./:;<=>?@", "[\\]^_`{|}~", "§€£¥°´¿¡µ²³")}
