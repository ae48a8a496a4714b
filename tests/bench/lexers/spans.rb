# Writes START END LABEL for each token of the Ruby on standard input.
require "ripper"

text = $stdin.read
starts = text.lines.each_with_object([0]) { |line, sums| sums << sums.last + line.bytesize }
labels = { on_comment: "m", on_embdoc: "m", on_tstring_content: "s", on_CHAR: "s" }
%i[on_embdoc_beg on_embdoc_end on_tstring_beg on_regexp_beg on_heredoc_beg on_words_beg on_qwords_beg
   on_symbols_beg on_qsymbols_beg on___end__].each { |kind| labels[kind] = "-" }
Ripper.lex(text).each do |(line, column), kind, token|
  start = starts[line - 1] + column
  puts "#{start} #{kind == :on___end__ ? text.size : start + token.size} #{labels.fetch(kind, 'c')}"
end
