/* Class specifications: the part of a rule that looks like Java. */
#include "parsers/proguard/parser.h"

enum {
    CLASS_FLAGS = ACCESS_PUBLIC | ACCESS_FINAL | ACCESS_ABSTRACT | ACCESS_SYNTHETIC,
    CLASS_KINDS = ACCESS_CLASS | ACCESS_INTERFACE | ACCESS_ENUM | ACCESS_ANNOTATION,
    FIELD_ONLY_FLAGS = ACCESS_VOLATILE | ACCESS_TRANSIENT,
    METHOD_ONLY_FLAGS =
        ACCESS_SYNCHRONIZED | ACCESS_BRIDGE | ACCESS_VARARGS | ACCESS_NATIVE | ACCESS_ABSTRACT | ACCESS_STRICT,
};

static const char *take_spelling(RuleParser *parser)
{
    const char *text = arena_text(&parser->rules->arena, parser->spelling->str, parser->spelling->len);

    g_string_truncate(parser->spelling, 0);
    return text;
}

static PatternList list_of(RuleParser *parser, const char *pattern)
{
    return (PatternList){arena_copy(&parser->rules->arena, &pattern, sizeof pattern), 1};
}

/* Also counts its wildcards, for the back-references that follow. */
static bool check_name(RuleParser *parser, RulePlace place, const char *name, const char *what)
{
    uint32_t number = 0;
    size_t length;

    if (strcmp(name, "<init>") == 0 || strcmp(name, "<clinit>") == 0)
        return true;
    for (const char *at = name; *at; at += MAX(length, 1)) {
        if ((length = pattern_wildcard_length(at))) {
            parser->wildcard_count++;
        } else if ((length = pattern_reference_length(at, &number))) {
            if (number == 0)
                return rule_fail(parser, place, "expected <1> or higher, since wildcards are counted from 1");
            parser->highest_reference = MAX(parser->highest_reference, number);
        } else if (*at == '<') {
            return rule_fail(parser, place, "expected %s without generics, not `%s`", what, name);
        } else if (g_ascii_isspace(*at) || strchr("=\\\"'&|@", *at)) {
            return rule_fail(parser, place, "expected %s, not `%s`", what, name);
        }
    }
    return *name || rule_fail(parser, place, "expected %s, not an empty word", what);
}

static bool parse_names(RuleParser *parser, const char *what, PatternList *list)
{
    const RulePlace place = rule_place(parser);

    if (!rule_parse_list(parser, what, list))
        return false;
    FOR_EACH (name, list)
        if (!check_name(parser, place, *name, what))
            return false;
    return true;
}

static bool parse_class_names(RuleParser *parser, const char *what, PatternList *list)
{
    if (!parse_names(parser, what, list))
        return false;
    if (list->count == 1 && strcmp(list->items[0], "*") == 0)
        list->items[0] = "**";
    return true;
}

static Access kind_from_word(const char *word)
{
    static const struct {
        const char *word;
        Access access;
    } kinds[] = {
        {"class", ACCESS_CLASS},
        {"interface", ACCESS_INTERFACE},
        {"enum", ACCESS_ENUM},
        {"@interface", ACCESS_ANNOTATION},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(word, kinds[i].word) == 0)
            return kinds[i].access;
    return 0;
}

/* flag = [ "!" ] word
 * Returns the flag's bit, or 0 if none of those `allowed` comes next. R8 allows a space after the `!`. */
static uint32_t accept_flag(RuleParser *parser, AccessTest *test, uint32_t allowed)
{
    RuleWords ahead = parser->words;
    const bool is_negated = *ahead.word.text == '!';
    const bool is_spaced = rule_at(parser, "!");

    if (is_spaced)
        rule_words_advance(&ahead);
    const char *word = ahead.word.text + (is_negated && !is_spaced);
    const uint32_t access = (access_from_word(word) | kind_from_word(word)) & allowed;
    if (!access)
        return 0;
    *(is_negated ? &test->forbidden : &test->required) |= access;
    if (is_spaced)
        rule_advance(parser);
    rule_advance(parser);
    return access;
}

/* head = { "@" names | flag } [ "!" ] ( "class" | "interface" | "enum" | "@interface" ) */
static bool parse_class_head(RuleParser *parser, ClassSpecification *class)
{
    while (!accept_flag(parser, &class->access, CLASS_KINDS)) {
        if (accept_flag(parser, &class->access, CLASS_FLAGS))
            continue;
        if (!rule_accept(parser, "@"))
            return rule_expected(parser, "`class`, `interface` or `enum`");
        if (rule_accept(parser, "interface")) {
            class->access.required |= ACCESS_ANNOTATION;
            break;
        }
        if (!parse_class_names(parser, "an annotation's name", &class->annotations))
            return false;
    }
    return true;
}

/* supertype = ( "extends" | "implements" ) [ "@" names ] names */
static bool parse_supertype(RuleParser *parser, ClassSpecification *class)
{
    if (!rule_accept(parser, "extends") && !rule_accept(parser, "implements"))
        return true;
    if (rule_accept(parser, "@") && !parse_class_names(parser, "an annotation's name", &class->supertype_annotations))
        return false;
    return parse_class_names(parser, "a class name", &class->supertypes);
}

/* parameters = "(" [ type { "," type } ] ")" */
static bool parse_parameters(RuleParser *parser, MemberSpecification *member)
{
    member->matches_methods = member->has_parameters = true;
    if (!rule_expect(parser, "("))
        return false;
    if (!rule_at(parser, ")") && !parse_names(parser, "a parameter's type", &member->parameters))
        return false;
    return rule_accept(parser, ")") || rule_expected(parser, "`,` or `)`");
}

static bool names_constructor(const ClassSpecification *class, const char *word)
{
    FOR_EACH (name, &class->names) {
        const char *dot = strrchr(*name, '.');
        if (strcmp(word, *name) == 0 || (dot && strcmp(word, dot + 1) == 0))
            return true;
    }
    return strcmp(word, "<init>") == 0;
}

/* untyped_method = ( "<init>" | "<clinit>" | the name of the class | name ) parameters
 * Only R8 takes the last, for the methods of that name with any result. */
static bool parse_untyped_method(RuleParser *parser, const ClassSpecification *class, MemberSpecification *member)
{
    const bool is_constructor = strcmp(member->type, "*") != 0 && names_constructor(class, member->type);

    member->names = list_of(parser, is_constructor ? "<init>" : member->type);
    member->type = NULL;
    return parse_parameters(parser, member);
}

/* signature = "<fields>" | "<methods>" | "*" | untyped_method | type names [ parameters ] */
static bool parse_signature(RuleParser *parser, const ClassSpecification *class, MemberSpecification *member)
{
    const RulePlace place = rule_place(parser);

    member->matches_fields = rule_accept(parser, "<fields>");
    member->matches_methods = !member->matches_fields && rule_accept(parser, "<methods>");
    if (member->matches_fields || member->matches_methods)
        return true;
    if (!rule_parse_word(parser, "a member or `}`", &member->type) ||
        !check_name(parser, place, member->type, "a type"))
        return false;
    if (rule_at(parser, "("))
        return parse_untyped_method(parser, class, member);
    if (strcmp(member->type, "*") == 0 && (rule_at(parser, ";") || rule_at(parser, "}"))) {
        parser->wildcard_count--; /* a word of the language, and no pattern */
        member->type = NULL;
        member->matches_fields = member->matches_methods = true;
        return true;
    }
    if (strcmp(member->type, "*") == 0)
        member->type = "***";
    if (!parse_names(parser, "a member's name", &member->names))
        return false;
    member->matches_fields = !rule_at(parser, "(");
    return member->matches_fields || parse_parameters(parser, member);
}

/* value = ( "return" | "=" ) word. It says nothing about what is kept. */
static bool parse_value(RuleParser *parser)
{
    const RuleWord *word = &parser->words.word;

    if (!rule_accept(parser, "return") && !rule_accept(parser, "="))
        return true;
    if (word->kind != RULE_WORD_PLAIN && word->kind != RULE_WORD_QUOTED)
        return rule_expected(parser, "a value");
    rule_advance(parser);
    return true;
}

static bool check_flags(RuleParser *parser, MemberSpecification *member)
{
    const uint32_t flags = member->access.required | member->access.forbidden;

    if (!member->matches_methods && flags & METHOD_ONLY_FLAGS)
        return rule_fail(parser, member->place, "expected a method, since a field cannot have these flags");
    if (!member->matches_fields && flags & FIELD_ONLY_FLAGS)
        return rule_fail(parser, member->place, "expected a field, since a method cannot have these flags");
    return true;
}

/* member = { "@" names | flag } signature [ value ] ";" */
static bool parse_member(RuleParser *parser, const ClassSpecification *class, MemberSpecification *member,
                         bool takes_values)
{
    g_string_truncate(parser->spelling, 0);
    member->place = rule_place(parser);
    for (;;) {
        if (accept_flag(parser, &member->access, ~(uint32_t)CLASS_KINDS))
            continue;
        if (!rule_accept(parser, "@"))
            break;
        if (!parse_class_names(parser, "an annotation's name", &member->annotations))
            return false;
    }
    if (!parse_signature(parser, class, member) || (takes_values && !parse_value(parser)))
        return false;
    member->text = take_spelling(parser);
    return check_flags(parser, member) && rule_expect(parser, ";");
}

/* members = "{" { member } "}" */
static bool parse_members(RuleParser *parser, ClassSpecification *class, bool takes_values)
{
    VECTOR(MemberSpecification) members = {0};
    bool is_well_formed = true;

    while (is_well_formed && !rule_accept(parser, "}")) {
        MemberSpecification member = {0};

        is_well_formed = parse_member(parser, class, &member, takes_values);
        VECTOR_PUSH(&members, member);
        if (member.matches_fields && member.matches_methods) { /* `*` is <fields> and <methods> */
            VECTOR_LAST(&members).matches_methods = member.matches_fields = false;
            VECTOR_PUSH(&members, member);
        }
    }
    if (members.count > 0)
        class->members.items = arena_copy(&parser->rules->arena, members.items, members.count * sizeof *members.items);
    class->members.count = members.count;
    VECTOR_FREE(&members);
    return is_well_formed;
}

/* class = head names [ supertype ] [ members ] */
bool rule_parse_class(RuleParser *parser, ClassSpecification *class, bool takes_values)
{
    g_string_truncate(parser->spelling, 0);
    if (!parse_class_head(parser, class) || !parse_class_names(parser, "a class name", &class->names) ||
        !parse_supertype(parser, class))
        return false;
    class->text = take_spelling(parser);
    if (rule_accept(parser, "{"))
        return parse_members(parser, class, takes_values);
    return rule_at_option(parser) || rule_expected(parser, "`{` or the next option");
}
