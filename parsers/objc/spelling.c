/* Names that several tokens spell together: selectors, modules, Swift names. */
#include "parsers/objc/parser.h"

void objc_spell(Parser *parser, const Token *token)
{
    const Name name = token->word;

    g_string_append_len(parser->spelling, names_text(parser->names, name), (gssize)names_length(parser->names, name));
}

Name objc_take_spelling(Parser *parser, size_t start)
{
    GString *spelling = parser->spelling;
    const size_t length = spelling->len - start;
    const Name name = length ? name_cache_intern(parser->cursor.reader->names, spelling->str + start, length) : NO_NAME;

    g_string_truncate(spelling, start);
    return name;
}

Name objc_spelling_of(Parser *parser, const Token *first, const Token *end)
{
    const size_t start = parser->spelling->len;

    for (const Token *token = first; token < end; token++)
        objc_spell(parser, token);
    return objc_take_spelling(parser, start);
}
