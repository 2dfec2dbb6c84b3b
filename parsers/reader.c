#include "parsers/reader.h"

typedef void FrontEnd(Reader *reader, Unit *unit, const char *text, size_t length);

void reader_start(Reader *reader, const ReadOptions *options)
{
    *reader = (Reader){.options = options, .names = name_cache_new(options->names), .trees.expects_much = true};
}

void reader_release(Reader *reader)
{
    name_cache_free(reader->names);
    arena_release(&reader->trees);
    VECTOR_FREE(&reader->tokens);
    VECTOR_FREE(&reader->nodes);
}

void reader_parse(Reader *reader, Unit *unit, const char *text, size_t length)
{
    static FrontEnd *const front_ends[LANGUAGE_COUNT] = {
        [LANGUAGE_OBJC] = objc_parse_unit,
        [LANGUAGE_SWIFT] = swift_parse_unit,
        [LANGUAGE_JAVA] = java_parse_unit,
        [LANGUAGE_RESOURCE] = resource_parse_unit,
    };
    reader->tokens.count = 0;
    reader->nodes.count = 0;
    front_ends[unit->language](reader, unit, text, length);
}
