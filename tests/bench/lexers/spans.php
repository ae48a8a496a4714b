<?php
// Writes START END LABEL for each token of the PHP on standard input.
$labels = [T_COMMENT => 'm', T_DOC_COMMENT => 'm', T_CONSTANT_ENCAPSED_STRING => 's',
    T_ENCAPSED_AND_WHITESPACE => 's', T_INLINE_HTML => 's', T_OPEN_TAG => '-', T_START_HEREDOC => '-'];
$start = 0;
foreach (token_get_all(stream_get_contents(STDIN)) as $token) {
    [$kind, $text] = is_array($token) ? $token : [0, $token];
    echo $start, ' ', $start += strlen($text), ' ', $labels[$kind] ?? 'c', "\n";
}
