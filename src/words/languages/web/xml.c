#include "words/languages/web/html.h"

/* The bracket opens a document type's own declarations, which are read as tags in their turn. */
static const struct lex_region tag = {
    .part = PART_CODE,
    .close = ">",
    .owns_delimiters = true,
    .rules = RULES(CLOSES("["), DELIMITS("\"", &word_html_value), DELIMITS("'", &word_html_value))};

static const struct lex_region text = {
    .part = PART_STRINGS,
    .rules =
        RULES(OPENS("<!--", COMMENT("-->")), OPENS("<![CDATA[", STRING("]]>")), OPENS("<", &tag)),
    .like = &word_html_value,
};

const struct word_language word_language_xml = {
    .name = "xml",
    .extensions = ".xml .xsd .xsl .xslt .svg .plist .pom .csproj .vcxproj .props .xaml .rss .atom",
    .keywords = "ATTLIST DOCTYPE ELEMENT ENTITY NOTATION PUBLIC SYSTEM encoding standalone version "
                "xml xmlns",
    .top = &text,
};
