/* What precedes a declaration: attributes and modifiers. */
#include "parsers/swift/parser.h"

enum {
    MOST_MODIFIERS = 16, /* bounds the lookahead, since most modifiers are also good names for variables */
};

/* Whether `word` is a modifier. Those that matter to the graph add their bit to `modifiers`. */
static bool is_modifier_word(Name word, uint32_t *modifiers)
{
    static const struct {
        bool is_modifier;
        uint32_t bit;
    } known[FIXED_NAME_COUNT] = {
        [WORD_public] = {true, MODIFIER_PUBLIC},
        [WORD_open] = {true, MODIFIER_PUBLIC},
        [WORD_internal] = {true, MODIFIER_INTERNAL},
        [WORD_package] = {true, MODIFIER_INTERNAL},
        [WORD_fileprivate] = {true, MODIFIER_FILE_PRIVATE},
        [WORD_private] = {true, MODIFIER_PRIVATE},
        [WORD_static] = {true, MODIFIER_STATIC},
        [WORD_class] = {true, MODIFIER_STATIC},
        [WORD_final] = {true, MODIFIER_FINAL},
        [WORD_override] = {true, MODIFIER_OVERRIDE},
        [WORD_convenience] = {true, MODIFIER_CONVENIENCE},
        [WORD_required] = {true, MODIFIER_REQUIRED},
        [WORD_optional] = {true, MODIFIER_OPTIONAL},
        [WORD_async] = {true, MODIFIER_ASYNC},
        [WORD_mutating] = {true, MODIFIER_MUTATING},
        [WORD_prefix] = {true, MODIFIER_PREFIX},
        [WORD_postfix] = {true, MODIFIER_POSTFIX},
        [WORD_infix] = {true, 0},
        [WORD_nonmutating] = {true, 0},
        [WORD_borrowing] = {true, 0},
        [WORD_consuming] = {true, 0},
        [WORD___consuming] = {true, 0},
        [WORD__const] = {true, 0},
        [WORD_distributed] = {true, 0},
        [WORD_dynamic] = {true, 0},
        [WORD_indirect] = {true, 0},
        [WORD_isolated] = {true, 0},
        [WORD_nonisolated] = {true, 0},
        [WORD_lazy] = {true, MODIFIER_LAZY},
        [WORD_unowned] = {true, 0},
        [WORD_weak] = {true, 0},
    };
    if (word >= FIXED_NAME_COUNT)
        return false;
    *modifiers |= known[word].bit;
    return known[word].is_modifier;
}

static bool is_declaration_keyword(const Token *token)
{
    switch (token->word) {
    case WORD_associatedtype:
    case WORD_class:
    case WORD_deinit:
    case WORD_enum:
    case WORD_extension:
    case WORD_func:
    case WORD_import:
    case WORD_init:
    case WORD_let:
    case WORD_operator:
    case WORD_precedencegroup:
    case WORD_protocol:
    case WORD_struct:
    case WORD_subscript:
    case WORD_typealias:
    case WORD_var:
        return true;
    case WORD_actor:
    case WORD_macro:
        return swift_is_identifier(token + 1) && !swift_starts_line(token + 1);
    default:
        return false;
    }
}

/* `class func` and `class override func`, but not a class that is named `open`. */
static bool is_class_modifier(const Token *token)
{
    uint32_t ignored = 0;

    if (token[1].kind == TOKEN_WORD && !swift_is_identifier(token + 1))
        return true;
    return is_modifier_word(token[1].word, &ignored) &&
           (token[2].kind == TOKEN_WORD || token[2].word == SIGN_LEFT_PAREN);
}

/* `private(set)`, `unowned(safe)` or `nonisolated(unsafe)`, but not the call `open(file)`. */
static bool has_detail(const Token *modifier)
{
    if (modifier[1].word != SIGN_LEFT_PAREN || modifier[1].span != 2)
        return false;
    return modifier[2].word == WORD_set || modifier->word == WORD_unowned || modifier->word == WORD_nonisolated;
}

/* modifier = word [ "(" word ")" ] */
static const Token *after_modifiers(const Token *token, uint32_t *modifiers)
{
    for (unsigned count = 0; count < MOST_MODIFIERS; count++) {
        uint32_t bit = 0;

        if (!is_modifier_word(token->word, &bit) || (token->word == WORD_class && !is_class_modifier(token)))
            break;
        if (has_detail(token)) {
            token = token_after(token + 1);
        } else {
            *modifiers |= bit;
            token++;
        }
    }
    return token;
}

bool swift_starts_declaration(const Token *token)
{
    uint32_t ignored = 0;

    if (token->word == SIGN_AT)
        return true;
    const Token *keyword = after_modifiers(token, &ignored);
    return is_declaration_keyword(keyword) || (keyword == token + 1 && token->word == WORD_indirect) ||
           (keyword > token && !swift_is_identifier(token));
}

const Token *swift_after_attributes(const Token *token)
{
    while (token->word == SIGN_AT && token[1].kind == TOKEN_WORD) {
        token += 2;
        while (token->word == SIGN_DOT && swift_is_adjacent(token) && token[1].kind == TOKEN_WORD)
            token += 2;
        if (token->word == SIGN_LEFT_PAREN && swift_is_adjacent(token))
            token = token_after(token);
    }
    return token;
}

/* The `(a:b:)` of `@objc`, as one label. */
static void parse_objc_name(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Token *open = cursor->token;
    g_autoptr(GString) name = g_string_new(NULL);

    for (const Token *piece = open + 1; piece->kind == TOKEN_WORD || piece->word == SIGN_COLON; piece++)
        g_string_append(name, swift_spelling(parser, piece));
    cursor_emit_leaf(cursor, NODE_LABEL, 0, swift_intern(parser, name->str), open + 1);
    cursor_skip(cursor);
}

/* The compiler's own attributes start in lower case and have grammars of their own, in which nothing is called.
 * Of them all only `@available(*, unavailable)` bears on lookup, and leaves its second word as a label. */
static void parse_attribute_arguments(SwiftParser *parser, const Token *name)
{
    Cursor *cursor = parser->cursor;
    const Token *open = cursor->token;

    if (name->word == WORD_objc) {
        parse_objc_name(parser);
    } else if (swift_is_capitalized(parser, name)) {
        swift_parse_list(parser, swift_parse_argument);
    } else {
        if (name->word == WORD_available && open[1].word == SIGN_STAR && open[3].word == WORD_unavailable)
            cursor_emit_leaf(cursor, NODE_LABEL, 0, WORD_unavailable, open + 3);
        cursor_skip(cursor);
    }
}

/* attribute = "@" simple-type [ "(" arguments ")" ] */
static void parse_attribute(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *name = ++cursor->token;

    if (name->kind != TOKEN_WORD) {
        cursor_fail(cursor, "an attribute");
        return;
    }
    while (name[1].word == SIGN_DOT && name[2].kind == TOKEN_WORD)
        name += 2;
    if (swift_is_identifier(cursor->token))
        swift_parse_simple_type(parser);
    else
        cursor_advance(cursor);
    if (swift_continues_with(cursor->token, SIGN_LEFT_PAREN))
        parse_attribute_arguments(parser, name);
    cursor_emit(cursor, start, NODE_ATTRIBUTE, 0, name->text, name);
}

void swift_parse_attributes(SwiftParser *parser)
{
    while (cursor_at(parser->cursor, SIGN_AT))
        parse_attribute(parser);
}

/* head = { attribute | modifier } */
SwiftHead swift_parse_head(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    uint32_t modifiers = 0;

    do {
        swift_parse_attributes(parser);
        cursor->token = after_modifiers(cursor->token, &modifiers);
    } while (cursor_at(cursor, SIGN_AT));
    cursor_emit_modifiers(cursor, modifiers | (cursor_at(cursor, WORD_let) ? MODIFIER_FINAL : 0));
    return (SwiftHead){start, cursor->nodes.count};
}

Mark swift_repeat_head(SwiftParser *parser, SwiftHead head)
{
    const Mark start = cursor_mark(parser->cursor);

    cursor_emit_copy(parser->cursor, head.start.node_count, head.end);
    return start;
}
