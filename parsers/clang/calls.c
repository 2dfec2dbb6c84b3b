/* Messages, calls and members. Their receivers carry clang's types, and the resolver picks the targets as usual. */
#include "lexer/lexer.h"
#include "parsers/clang/translator.h"

static size_t word_length(const char *text)
{
    size_t length = 0;

    while (lexer_is_word_start(text[length]) || lexer_is_digit(text[length]))
        length++;
    return length;
}

static ClangLocation piece_location(const Translator *translator, ClangCursor message, unsigned index)
{
    return translator->clang->getRangeStart(translator->clang->Cursor_getSpellingNameRange(message, index, 0));
}

/* A message to a method that nothing declares has no spelling, so its pieces are read from the text. */
static Name written_selector(Translator *translator, ClangCursor message)
{
    g_autoptr(GString) selector = g_string_new(NULL);

    for (unsigned index = 0;; index++) {
        const char *text = translator_token_text(translator, piece_location(translator, message, index));
        const size_t length = word_length(text);
        const bool takes_argument = text[length + strspn(text + length, " \t\r\n")] == ':';
        if (takes_argument || index == 0)
            g_string_append_len(selector, text, (gssize)length);
        if (!takes_argument)
            break;
        g_string_append_c(selector, ':');
    }
    translator->is_sound &= selector->len > 0;
    return names_of(translator->names, selector->str);
}

/* A message has its class among its children. Dot syntax has nothing there, so its first token must tell. */
static bool is_sent_to_super(const Translator *translator, ClangCursor cursor)
{
    const Libclang *clang = translator->clang;

    if (cursor.kind == CURSOR_MESSAGE)
        return !translator_child(translator, cursor, CURSOR_CLASS_REFERENCE).kind &&
               !translator_child(translator, cursor, CURSOR_TYPE_REFERENCE).kind;

    const char *text = translator_token_text(translator, clang->getRangeStart(clang->getCursorExtent(cursor)));
    return names_intern(translator->names, text, word_length(text)) == WORD_super;
}

/* A class and `super` are no expressions to clang. */
static void translate_absent_receiver(Translator *translator, ClangCursor cursor, Place place)
{
    const Libclang *clang = translator->clang;

    if (is_sent_to_super(translator, cursor)) {
        translator_emit_leaf(translator, NODE_SUPER, 0, NO_NAME, place);
        return;
    }

    const ClangCursor class = clang->getTypeDeclaration(clang->getCanonicalType(clang->Cursor_getReceiverType(cursor)));
    translator->is_sound &= class.kind == CURSOR_INTERFACE;
    translator_note(translator, &translator->classes, class);
    translator_emit_leaf(translator, NODE_NAME, 0, translator_spelling(translator, class), place);
}

/* Clang calls every message to an object dynamic, except one to the result of `alloc`. That has one operand more than
 * its selector takes; but so has a variadic message to `super`. */
static bool starts_with_receiver(const Translator *translator, ClangCursor message, Name selector,
                                 const ClangCursors *operands)
{
    const Libclang *clang = translator->clang;
    uint32_t colon_count = 0;

    if (operands->count && clang->Cursor_isDynamicCall(message))
        return true;
    for (const char *text = names_text(translator->names, selector); *text; text++)
        colon_count += *text == ':';
    return operands->count > colon_count &&
           clang->equalTypes(clang->getCanonicalType(clang->getCursorType(operands->items[0])),
                             clang->getCanonicalType(clang->Cursor_getReceiverType(message)));
}

void translate_message(Translator *translator, ClangCursor cursor, const ClangCursors *operands)
{
    const Libclang *clang = translator->clang;
    const uint32_t start = translator->nodes.count;
    const Name declared = translator_spelling(translator, cursor);
    const Name selector = declared ? declared : written_selector(translator, cursor);
    const bool has_receiver = starts_with_receiver(translator, cursor, selector, operands);
    const Place first_word = translator_locate(translator, piece_location(translator, cursor, 0));
    const Place place = first_word.line ? first_word : translator_place(translator, cursor);

    if (has_receiver)
        translate_typed(translator, operands->items[0], clang->Cursor_getReceiverType(cursor));
    else
        translate_absent_receiver(translator, cursor, place);
    for (uint32_t i = has_receiver; i < operands->count; i++)
        translate_code(translator, operands->items[i]);
    translator_emit(translator, start, NODE_CALL, CALL_HAS_RECEIVER | CALL_MESSAGE, selector, place);
}

/* Dot syntax is spelled like the property or like one of its accessors; the text has the name that was written. */
static Name written_member(const Translator *translator, ClangCursor cursor)
{
    const char *text = translator_token_text(translator, translator->clang->getCursorLocation(cursor));
    const size_t length = word_length(text);

    return length ? names_intern(translator->names, text, length) : translator_spelling(translator, cursor);
}

/* A C++ member without an object belongs to `this`. */
void translate_member(Translator *translator, ClangCursor cursor, const ClangCursors *operands)
{
    const Libclang *clang = translator->clang;
    const uint32_t start = translator->nodes.count;
    const Place place = translator_place(translator, cursor);
    const int target = clang->getCursorReferenced(cursor).kind;
    const bool is_dot_syntax =
        target == CURSOR_PROPERTY || target == CURSOR_INSTANCE_METHOD || target == CURSOR_CLASS_METHOD;
    const Name name = is_dot_syntax ? written_member(translator, cursor) : translator_spelling(translator, cursor);

    if (operands->count)
        translate_typed(translator, operands->items[0],
                        is_dot_syntax ? clang->Cursor_getReceiverType(cursor)
                                      : clang->getCursorType(operands->items[0]));
    else if (is_dot_syntax)
        translate_absent_receiver(translator, cursor, place);
    else
        translator_emit_leaf(translator, NODE_SELF, 0, NO_NAME, place);
    translator_emit(translator, start, name ? NODE_MEMBER : NODE_OPAQUE,
                    target == CURSOR_INSTANCE_VARIABLE ? MEMBER_ARROW : 0, name, place);
}

/* Clang never visits what it makes of a template, except through a use. */
static void note_instantiation(Translator *translator, ClangCursor call)
{
    const Libclang *clang = translator->clang;
    const ClangCursor function = clang->getCursorDefinition(clang->getCursorReferenced(call));

    if (!clang->Cursor_isNull(function) && !clang->Cursor_isNull(clang->getSpecializedCursorTemplate(function)) &&
        translator_file(translator, translator_place(translator, function).file) != NO_FILE)
        translator_note(translator, &translator->instantiations, function);
}

/* What a macro such as MIN or isnan leaves of itself. */
static bool is_compiler_builtin(const Translator *translator, Name name)
{
    return g_str_has_prefix(names_text(translator->names, name), "__builtin_");
}

/* Constructors and C++'s operators are calls too, but do not start with their function. */
void translate_call(Translator *translator, ClangCursor cursor, const ClangCursors *operands)
{
    const uint32_t start = translator->nodes.count;
    const bool has_function =
        (int)operands->count == translator->clang->Cursor_getNumArguments(cursor) + 1 &&
        !g_str_has_prefix(names_text(translator->names, translator_spelling(translator, cursor)), "operator");
    Place place = translator_place(translator, cursor);
    NodeKind kind = has_function ? NODE_APPLY : NODE_OPAQUE;
    Name name = NO_NAME;

    note_instantiation(translator, cursor);
    if (has_function)
        translate_code(translator, operands->items[0]);
    if (has_function && VECTOR_LAST(&translator->nodes).kind == NODE_NAME) {
        const Node function = VECTOR_POP(&translator->nodes);
        place = (Place){.line = function.line, .column = function.column};
        name = is_compiler_builtin(translator, function.name) ? NO_NAME : function.name;
        kind = name ? NODE_CALL : NODE_OPAQUE;
    }
    for (uint32_t i = has_function; i < operands->count; i++)
        translate_code(translator, operands->items[i]);
    translator_emit(translator, start, kind, 0, name, place);
}

/* Clang gives no name to `@selector(name)` either. */
void translate_selector(Translator *translator, ClangCursor cursor)
{
    const char *text = translator_token_text(translator, translator->clang->getCursorLocation(cursor));
    const char *name = text + strcspn(text, "(");
    g_autoptr(GString) selector = g_string_new(NULL);

    for (; *name && *name != ')'; name++)
        if (*name == ':' || lexer_is_word_start(*name) || lexer_is_digit(*name))
            g_string_append_c(selector, *name);
    translator->is_sound &= *text == '@' && selector->len > 0;
    translator_emit_leaf(translator, NODE_SELECTOR, 0, names_of(translator->names, selector->str),
                         translator_place(translator, cursor));
}
