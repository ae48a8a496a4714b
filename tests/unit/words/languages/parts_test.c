#include "base/random.h"
#include "unit/unit.h"
#include "unit/words/languages/masking.h"

/* In each source, the letter K stands only in code, M in comments and S in strings. */
static const struct {
    const char *file, *source;
} sources[] = {
    {"a.adb", "K'K (K'('\"')) \"S\"\"S\" K -- M \"M\nK '-' K"},
    {"a.asm", "K \"S;S\\\" K 'S' `S\\`S` ; M's\nK"},
    {"a.awk", "K / K / K; K ~ /S[/]\"S/ { print /S#/ } # M\n/S'/ { K \"S\\\"S\" }"},
    {"a.c", "K /* M \" */ K \"S /* S\" K // M\nK"},
    {"a.c", "K \"S\\\" S\\\\\" K '\"' K '\\'' K 'S' \"S\\x4AS\\101S\\u00e9S\""},
    {"a.c", "/*/ M\n M /* M **/ K */ K"},
    {"a.c", "// M \\\n M\nK // M \\\r\n M\r\nK \"S\\\nS\" K"},
    {"a.clj", "(K \\\" K \\; K \\S \"S;\nS\" #\"S\\\"\") ; M\nK'"},
    {"a.cmake", "K(\"S ${K_${K}} $ENV{K} \\${S} S\" [=[S]]S]=] K\\#K) # M\n#[[M\nM]] K"},
    {"a.CPP", "1'000 K 0xF'FF'F K u8'S' K R\"x(S \")\" S\n S)x\" K BAR\"S(\" K"},
    {"a.cs",
     "@\"S\\\" K @\"S\"\"S\nS\" K \"\"\"S\"S\"\"\" K \"\"\"\"S \"\"\" S\"\"\"\" K \"\" K @K"},
    {"a.cs",
     "$\"S {(K ? \"S\" : K)} {{S}} {K,3:S} S\" $@\"S\\{K}\"\"S\" K $$\"\"\"{S} {{K}} S\"\"\" K"},
    {"a.cs", "#region K'K // M\nK '\"' K"},
    {"a.css", "K { K: url(S//S) \"S\\201CS\" } /* M */ K\\\"K { K: url(\"S)\") } // K"},
    {"a.css", "K: URL(S/*S) K"},
    {"a.dart", "'S $K ${K('S')} \\$S' r'S\\' K r\"$S\" \"\"\"S\"\n$K\"\"\" /* /* */ M */ K"},
    {"a.el", "(K ?\" K ?\\; K ?S K? \"S\n;S\") ; M"},
    {"a.erl", "K($\", $%, $\\\", 'K%K', \"S%\nS\") % M\nK"},
    {"a.ex",
     "\"S #{K(\"S\")} S\" ~r/S#{K}\\/\"/ ~W(S #{S}) ?\" K? ?# K # M\n\"\"\"\nS \"\n\"\"\" K"},
    {"a.f", "c M's\n*M\n      K 'S\n     $S' K ! M\n     !K\n      K"},
    {"a.f90", "K 'S\\' K \"S!&\n &S\" ! M's\nK"},
    {"a.F90", "#if !K /* M */\nK ! M"},
    {"a.go", "K `S\\` K `S\n// S` K '\"' K"},
    {"a.groovy", "\"S $K.K ${K('S')} S\" '$S' '''S'\n''' K / K; K =~ /S\"$K/ $/S/S/$ // M"},
    {"a.groovy", "K * K./S\"/ K"},
    {"a.h", "#if K'S\nK"},
    {"a.hs",
     "K' 'S' '\"' K --> K -- M\n{- M {- -} M -} {-# K #-} \"S\\\n  \\S\" [K|S\"|] [K|K<-K]"},
    {"a.html", "<!DOCTYPE K><K K=\"S>\" K='S' K=S>S's &amp; 1 < S<!-- M <M> --></K>S"},
    {"a.html", "<script>K<K // M </sCRIPT>S<style>K{K:\"S\"}/* M */</style>S<script "
               "type=\"text/template\">S'</script>"},
    {"a.java", "K // M \\\nK \"\"\"\n S \" S\"\"\" K"},
    {"a.jl", "K' * K'' + 'S' '\"' \"S $K $(K(\"S\")) \\$S\" r\"$S\\\"\" #= #= =# M =# `S $K` # "
             "M\n\"\"\"S\"\n\"\"\" K"},
    {"a.js", "K / K / K; K = /S[/]'S/; K `S ${K + {K: `S`}.K} S\nS` K 'S' // M"},
    {"a.js", "K\n / K; // M\nif (K(\"S\")) /`S/.K; K(K) / K; K++ / K; return /S'/; K.in / K"},
    {"a.js", "if (K) { K } /\"S/.K; K = {K} / K; K(...<K>S'</K>) // M"},
    {"a.json", "{\"S\\\"\": K, /* M */ 'S': K} // M"},
    {"a.jsx", "K = <K K=\"S\\\" K={K}>S's // S {K /* M */} &nbsp;<K/>S<>S</></K>; K < K // M"},
    {"a.jsx", "K(<K\n // M\n K={<K>'S</K>}\n/>, K <K, `${<K>'S</K>}`) // M"},
    {"a.kt", "/* M /* M */ M */ K \"\"\"S\\\"\"\" K \"\"\"S $K\"\"\"\" K \"S ${K(\"S\")} \\$S\" "
             "`K'K` $$\"$S $$K\""},
    {"a.lisp", "(K #\\\" K #\\; K #\\S |K;K| \"S\n\\\"S\") #| M #| |# M |# K ; M"},
    {"a.lua", "K --[==[ M ]] M\n]==] K [[S\\]] K[K[K]] [=[S]]S]=] 'S\\'' --[ M\nK"},
    {"a.md", "M's `K` ``K`K`` \\`M\n\n```c\nK\n~~~\n\n```\nM\n    M\n\n    K\n\n- M\n\n    M\n\n   "
             "   K\n> ~~~\n> K\n> ~~~\nM `K\nK` M"},
    {"a.md", "<!--\n\n    M\n--> `K`"},
    {"a.md", "`M' M\n\nM`M\n\n`K='K\nK'` M"},
    {"a.ml", "K' 'K K '\"' (* M (* *) \"*)\" M's *) {x|S|}\"|x} {K} \"S\nS\" K"},
    {"a.nix", "K' = \"S ${K \"S\"} \\${S}\"; K'' = ''S ''${S} ''' ${K}\n# S''; /* M */ K # M"},
    {"a.pas", "K 'S''S\\' { M's } {$K K} (* M *) K // M\nK"},
    {"a.php",
     "S's <?php K(\"S $K $K->K $K[K] {$K['S']} \\$S\", 'S $S'); #[K] # M ?> S <?= K // M\n?>S"},
    {"a.php", "<?php K(<<<A\n S $K\n A, <<<'B'\n$S\nB); /* M ?> */ K"},
    {"a.pl", "$#K $' K # M\n\"S $K $K{K}->[$K] @K ${K} \\$S @{[ K ]} $K's S\" 'S $S' K"},
    {"a.pl", "q(S (S) $S) qq{$K} qw/S/ m#S# s/S$K/S/g; s{S} # M\n {S}x; tr/\"/S/; y,S,S, K"},
    {"a.pl",
     "$K / K; K(/S#/); split /'S/; $K // K; $K{s} = {y => K}; -s $K; $K->q(K); s/S/K(\"S\")/e"},
    {"a.pl", "K(<<A, <<~'B'); # M\nS $K\nA\n $S\n B\n1 <<K;\n=pod\nM's\n=cut\nK\n__END__\nM'"},
    {"a.pl", "/S/s || K(qr/S/m, K, s{S}{}s, tr/S//s, K) # M\n=M\n=cut M\nK"},
    {"a.pl", "K (</S/$K/*>) < K > K"},
    {"a.ps1", "K \"S $K $env:K ${K} $(K \"S\") `$S `\"S\\\" 'S''$S' K#K <# M\n#> `\" K # "
              "M\n@\"\nS\" $K\n\"@ K @'\n$S\n'@"},
    {"a.py", "K // K # M 'M\n'''S ' S\n# S''' K \"\" K \"\"\"S\\\"\"\" S\"\"\" r'S\\'S' K \"{S}\""},
    {"a.py", "f'S {K(K)!r:S{K}} {{S}} {K[K:K]} {K != K}' rf\"\\{K}\" f\"\\N{DIGIT ONE}S\" K"},
    {"a.py", "f\"{K[\"S\"]} {f\"{K}\"} {K # M\n} S\" K"},
    {"a.r", "K %'% `K#K` \"S\n#S\" r\"-(S)\"S\\)-\" 'S\\'' # M"},
    {"a.rb", "\"S #{K(\"S\")} #@K \\#{S}\" '#{S}', %w[S [S] S], %Q(#{K}) K % K, ?\" K? $' K # "
             "M\n=begin\nM'\n=end\nK"},
    {"a.rb", "K / K; K /S#{K}'/; K = /S\n#/x; def /(K); :/; @K /K; K ? K : K\n__END__\nM'"},
    {"a.rb", "K(<<~A, <<-'B') << K\n S #{K}\n A\n #{S}\n B\nclass <<K; K <<k\nK"},
    {"a.rb", "K = K /K; K # M\nK when /S\nS/"},
    {"a.rs", "<'K> K 'S' '\"' K '\\'' \"S\n{S}\" r#\"S\"S\\\"# K /* /* */ M */ K"},
    {"a.rs", "println!(\"S {K} {K:>K$.K$} {{S}} {:S}\", \"{S}\"); assert_eq!(K(K, K), \"{S}\", "
             "r#\"{K}\"#)"},
    {"a.s", "K $1, K # M\n#define K \"S\"\n# M's\nK K, #K @ M\nK; K /* M */ 'S' // M\nK\t; M"},
    {"a.S", "# if K\n\t# if M"},
    {"a.scala", "s\"S $K ${K(\"S\")} $$S\" \"$S\" \"\"\"S\\\"\"\"\" K 'K K '\"' /* /* */ M */ K"},
    {"a.scm", "(K #\\( #\\\" #;K \"S\\nS\") #| M |# ; M"},
    {"a.scss", "K { K: \"S #{K(\"S\")} S\" url(S//S#{K}) } // M's\nK"},
    {"a.sh", "K#K $# ${#K} K # M 'M\n'S\\' K \"S'S\\\"\nS\" \\\" K $'S\\'S' K;# M"},
    {"a.sh", "\"S $(K \"S\" (K) 'S') S `K` S $((K << K)) S\" K\n((K << 2))\nK <<< K\nK"},
    {"a.sh", "K <<E <<-'F G' K # M\nS ' # $K ${K} \\$S\n E\nE\n\t$S\n\tF G\nK"},
    {"a.sh", "K <<\\E\r\n$S\r\nE\r\nK"},
    {"a.sh", "\"$K/S ${K}S $1S ${K:-\"S'S\" $K} ${#K[K]} ${K%'\"'} S\" ${K:- #K} # M"},
    {"a.sh", "\"$(case K in K) K \"S'S\";; (K) K;; esac) S\" `K # M` K"},
    {"a.sql",
     "K 'S''S' \"K'K\" 'S\\' K E'S\\'' 'S\\'S' -- M\n/* M */ $a$S'$a$ as $$ K 'S' -- M $$ K $1"},
    {"a.sql", "K `K'K` 'S\\' S' \"S\\\"\" # M"},
    {"a.sql", "do language plpgsql $$ K $$"},
    {"a.svelte", "<script lang=\"ts\">K = <K>K // M</script>{#if K}S's {K(\"}\")}{/if}<K K=\"S "
                 "{K}\" K={K > K}>S<!-- M -->"},
    {"a.swift", "K'K \"S \\(K(\"S\")) S\" #\"S\\\"# #\"S\"\\(S) \\#(K)\"# \"\"\"\nS\"\n\"\"\" "
                "K(/S\"/) K(K, /) #/S/\"/# // M"},
    {"a.tex", "S \\K{S} \\% S % M\n$K \\$ K$ S \\[K\\] \\verb|K%| \\begin{K}S\\end{K} "
              "\\begin{verbatim}\nK % K\n\\end{verbatim} S $K\n\nS"},
    {"a.tex", "\\usepackage[K]{K} \\K[K]{S} \\ref{K}S"},
    {"a.tf", "K = \"S ${K(\"S\")} $${S} %{K}\" # M\nK = <<-E\n # S ${K}\n E\nK // M"},
    {"a.toml", "K = 'S\\' # M\nK.\"S#\" = \"\"\"S\n\"\"\"\" K '''S'S''' K"},
    {"a.ts", "K! / K; <K>K; K = !/S'/.K // M"},
    {"a.tsx", "K = <K,>(K) => K; K = <K extends K>(K: <K>(K) => K) => <K<K> K>(S')</K> // M"},
    {"a.vue", "<K :K=\"K('S')\" K=\"S\" @K=\"K\" v-if='K'>S's {{ K(\"S\") }}<!-- M --></K><style "
              "lang=\"scss\">// M\n</style>"},
    {"a.xml", "<?K K=\"S\"?><!DOCTYPE K [<!K K \"S>\"><!-- M -->]><K "
              "K='S'>S's&lt;<![CDATA[<S>]]><script>S</script>"},
    {"a.yml",
     "K: K's \"K K#K # M\nK: 'S''#S'\n- \"S\\\"\n  S\"\nK: [K'K, \"S\", {K: 'S'}]\nK: !K &K \"S\""},
    {"a.yml", "- K: |- # M\n    S # S\n\n    \"S\n  K: K > K\n- >\n  S\n- K"},
    {"a.yml", "--- |\nS # S\n--- K"},
    {"a.yml", "--- >\n  S\n  # S\n# M\nK: K\n  && 'K"},
    {"a.zig", "K \\\\S\"S\n @\"K'K\" '\"' \"S\" // M\nK /* K"},
    {"a.zsh", "[[ K == (#b)K ]] # M"},
    {"CMakeLists.txt", "K(\"${\" K) # M"},
    {"Dockerfile", "# M's\nK K=\"S $K \\\n # M\"\n S\" 'S' K#K # M\nK <<E\n# S ${K}\nE\nK"},
    {"Dockerfile", "RUN <<E\nK \"S\" # M\nE\nK"},
    {"Makefile", "K = K's \\# K # M \\\n M\nK: $(K '#')\n\t@K \"S $(K) $$K $${K} S\" 'S $@' K#K # "
                 "M\n\t# M's\nK"},
    {"Makefile", "K = $(K $(shell K 'S)' \"$(K)\") K's) K's # M"},
    {"run", "#!/bin/python3\nK # M"},
};

static const struct word_language *language_of(size_t row)
{
    return word_language_of_file(sources[row].file, span_of(sources[row].source));
}

START_TEST(each_letter_falls_in_its_part)
{
    const struct span text = span_of(sources[_i].source);

    ck_assert_ptr_nonnull(language_of(_i));
    ck_assert_pstr_eq(broken_promise(language_of(_i), text), NULL);
    for (unsigned part = 0; part < 3; part++) {
        const struct masked masked =
            mask_in_pieces(language_of(_i), masking_of(1U << part, CPU_GENERIC), text, false);

        for (size_t at = 0; at < text.len; at++)
            if (strchr("KMS", text.text[at]) != NULL)
                ck_assert_msg((masked.text[at] != MASK_BLANK) == (text.text[at] == "KMS"[part]),
                              "%s, at %s", sources[_i].file, text.text + at);
        ck_assert_msg(masked.is_closed, "%s: left open", sources[_i].file);
        free(masked.text);
    }
}
END_TEST

START_TEST(each_language_has_a_source)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++) {
        size_t row = 0;

        while (row < COUNT(sources) && language_of(row) != *each)
            row++;
        ck_assert_msg(row < COUNT(sources), "none in %s", (*each)->name);
    }
}
END_TEST

/* Scraps of a source, joined at random, reach the rules in orders that no program has. */
START_TEST(scraps_keep_the_promises)
{
    enum { ROUNDS = 40, LONGEST_SCRAP = 12 };
    struct random random = random_from(13, 0);
    char text[300];

    for (size_t round = 0; round < ROUNDS * COUNT(sources); round++) {
        const struct span source = span_of(sources[round / ROUNDS].source);
        size_t len = 0;

        while (len + LONGEST_SCRAP < sizeof text) {
            const struct span rest = span_after(source, random_below(&random, source.len));
            const size_t scrap = 1 + random_below(&random, MIN(rest.len, LONGEST_SCRAP));

            memcpy(text + len, rest.text, scrap);
            len += scrap;
            if (random_below(&random, 8) == 0)
                text[len++] = '\n';
        }

        const char *broken = broken_promise(language_of(round / ROUNDS), (struct span){text, len});
        ck_assert_msg(broken == NULL, "%s: %s:\n%.*s", sources[round / ROUNDS].file, broken,
                      (int)len, text);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, each_letter_falls_in_its_part, sources);
    tcase_add_test(tests, each_language_has_a_source);
    tcase_add_test(tests, scraps_keep_the_promises);
}
