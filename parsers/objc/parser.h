/* The rules of the Objective-C grammar that its files share. cursor.h says how rules behave.
 *
 * C++, and the arguments of macros that we cannot expand, are read leniently: where the grammar does not fit, the
 * rest of the statement or group is searched for calls, and nothing is reported. No rule reads a token twice. */
#ifndef DRAFTER_PARSERS_OBJC_PARSER_H
#define DRAFTER_PARSERS_OBJC_PARSER_H
#include "lexer/objc/lexer.h"
#include "parsers/cursor.h"
#include "parsers/objc/syntax.h"

typedef enum {
    SCOPE_FILE,
    SCOPE_FIELDS, /* of a struct, or instance variables */
    SCOPE_PROPERTY,
    SCOPE_BLOCK,
} DeclarationScope;

/* What a word after an operand means. */
typedef struct {
    bool may_be_selector;      /* `word:` continues a message */
    const Token *receiver_end; /* the `]` of the message whose receiver is being read, or NULL */
} MessageContext;

typedef struct {
    Cursor cursor;
    const Names *names;
    bool is_cxx, is_lenient;
    MessageContext message;
    GString *spelling; /* a stack of the selectors being put together */
} Parser;

/* Whether `word` comes next as `@word`. */
static inline bool objc_at_directive(const Parser *parser, Name word)
{
    return cursor_at(&parser->cursor, SIGN_AT) && cursor_peek(&parser->cursor, 1)->word == word;
}

/* At the `word:` or `:` that starts a part of a selector. */
static inline bool objc_at_keyword(const Cursor *cursor)
{
    return cursor_at(cursor, SIGN_COLON) ||
           (cursor->token->kind == TOKEN_WORD && cursor_peek(cursor, 1)->word == SIGN_COLON);
}

/* Whether `token` opens a block, as opposed to a list of initializers. */
static inline bool objc_holds_statements(const Token *token)
{
    return token->word == SIGN_LEFT_BRACE &&
           (token[token->span - 1].word == SIGN_SEMICOLON || token[token->span - 1].word == SIGN_RIGHT_BRACE);
}

/* A declaration whose name only a macro's body spells is implicit. */
static inline uint32_t objc_modifiers_of_name(const Token *name)
{
    return name && (name->flags & TOKEN_FROM_MACRO) ? MODIFIER_IMPLICIT : 0;
}

static inline unsigned objc_word_flags(const Token *word)
{
    return word->flags & TOKEN_FROM_MACRO ? WORD_IS_UNSPELLED : 0;
}

/* spelling.c */

/* Appends the token's text to the parser's spelling. */
void objc_spell(Parser *parser, const Token *token);

/* Removes what was spelled from `start` on, and returns it. */
Name objc_take_spelling(Parser *parser, size_t start);

/* The text of the tokens from `first` up to `end`, without spaces. */
Name objc_spelling_of(Parser *parser, const Token *first, const Token *end);

/* unit.c */

/* Reads file-level declarations up to a closing bracket or the end. */
void objc_parse_declarations(Parser *parser);

/* Reads one that may also stand between the members of a class. `annotations` are those already passed. */
void objc_parse_external_declaration(Parser *parser, const Annotations *annotations);

/* Passes the attributes and unknown macros that stand before a declaration or in the place of one. */
void objc_parse_leading_macros(Parser *parser, Annotations *annotations);

/* container.c */

/* Reads `@interface`, `@implementation` or `@protocol`, up to its `@end`. */
void objc_parse_container(Parser *parser, const Annotations *annotations);

/* member.c */
void objc_parse_method(Parser *parser, uint32_t modifiers);
void objc_parse_property(Parser *parser, uint32_t modifiers);
void objc_parse_synthesize(Parser *parser);

/* declaration.c */

/* What the place of a declaration adds to each thing that it declares. */
typedef struct {
    DeclarationScope scope;
    uint32_t modifiers;
    Annotations annotations;
} DeclarationContext;

/* Reads specifiers and declarators. True if it ended in a function's body, so that no `;` is due. */
bool objc_parse_declaration(Parser *parser, const DeclarationContext *context);

/* Reads `{ fields }`, emitting each. */
void objc_parse_fields(Parser *parser);

/* type.c. These emit what syntax.h has scanned, and leave the position as it is. */
void objc_emit_head(Parser *parser, uint32_t modifiers, const Annotations *annotations);

/* The type that remains when the first `skipped` derivations are left out. No type at all is `id`. */
void objc_emit_type(Parser *parser, const Specifiers *specifiers, const Declarator *declarator, uint32_t skipped);

/* A type for each item of the `<...>` at `less`. */
void objc_emit_type_arguments(Parser *parser, const Token *less);

/* A PARAMETER for each of the list at `open`. */
void objc_emit_parameters(Parser *parser, const Token *open);

/* statement.c */
void objc_parse_block(Parser *parser);
void objc_parse_body(Parser *parser); /* the block of a method or a function */
void objc_parse_try(Parser *parser);

/* expression.c */
void objc_parse_expression(Parser *parser);
void objc_parse_assignment(Parser *parser);
void objc_parse_unary(Parser *parser);

/* An expression, or a list of them in braces. */
void objc_parse_initializer(Parser *parser);

/* postfix.c */
void objc_parse_postfix(Parser *parser);

/* Reads `( expression )` as one node. */
void objc_parse_parenthesized(Parser *parser);

/* literal.c */

/* At the unknown macro that starts `PREFIX "text"` or `PREFIX_A PREFIX_B`. */
bool objc_at_string_macro(const Parser *parser);

/* Reads what starts with `@`, a literal token or `^`. */
void objc_parse_at_expression(Parser *parser);
void objc_parse_literal(Parser *parser);
void objc_parse_block_literal(Parser *parser);

/* message.c */
bool objc_at_selector_word(const Parser *parser, const Token *word);
void objc_parse_message(Parser *parser);

/* cxx.c. Each is false, and reads nothing, unless its construct comes next. */
bool objc_try_cxx_declaration(Parser *parser);
bool objc_try_cxx_expression(Parser *parser);

/* At `new`, `delete` or `throw`, which are identifiers in Objective-C. */
bool objc_at_cxx_operator(const Parser *parser);

/* Passes what may stand between a C++ function's parameters and its body, emitting the calls of initializers. */
void objc_parse_cxx_function_suffix(Parser *parser);

/* recovery.c */

/* Emits the calls, messages and blocks in the group at the position, and passes it. */
void objc_search_group(Parser *parser);

/* Like cursor_close_group; but when lenient, it searches what is unread and wraps all since `start` in an OPAQUE. */
void objc_close_group(Parser *parser, const Token *open, Mark start);

/* Goes on after a failure in the statement that began at `start`. */
void objc_recover_statement(Parser *parser, const Token *start);

/* Goes on after a failure in the declaration or member that began at `start`. */
void objc_recover_declaration(Parser *parser, const Token *start);

#endif
