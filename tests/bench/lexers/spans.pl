# Writes START END LABEL for each token of the Perl on standard input.
# PPI does not look into strings, so what follows a sigil there is not compared.
use strict;
use warnings;
use PPI;

my $text = do { local $/; <STDIN> };
my $document = PPI::Document->new(\$text) or exit 1;
my ($at, $document_bytes) = (0, 0);

sub string {
    my ($start, $content) = @_;
    print "$start ", $start + length $content, " s\n";
    print $start + $-[0], ' ', $start + $+[0], " -\n"
        while $content =~ /[\$@][\$#]?(?:\w+(?:::\w+)*|(?=\{))((?:->)?(?:\{(?:[^{}]|(?1))*\}|\[[^\]]*\]))*/g;
}

for my $token ($document->tokens) {
    my $content = $token->content;
    my $end = $at + length $content;

    if (ref($token) =~ /Comment|Pod|End|Data/) {
        print "$at $end m\n";
    } elsif (ref($token) =~ /Quote(?!Like::Readline)|Regexp/) {
        string($at, $content);
        print "$at ", $at + length $&, " c\n" if $content =~ /^[a-z]+/;
        print $end - length $&, " $end c\n" if $content =~ /[a-z]+\z/;
    } elsif (ref($token) =~ /Separator|HereDoc/) {
        print "$at $end -\n";
    }
    if ($token->isa('PPI::Token::HereDoc')) {
        my $start = index($text, "\n", $at) + 1 + $document_bytes;
        my $lines = () = $token->heredoc;
        my ($body, $last) = substr($text, $start) =~ /\A((?:.*\n){$lines})(.*\n?)/;
        string($start, $body);
        $document_bytes += length($body . $last);
    } elsif ($content =~ /\n/) {
        ($end, $document_bytes) = ($end + $document_bytes, 0);
    }
    $at = $end;
}
