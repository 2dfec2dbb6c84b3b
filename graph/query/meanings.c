#include "graph/query/meanings.h"

#include "graph/query/attributes.h"

enum {
    MENTION_SWIFT = MENTION_SWIFT_NAME | MENTION_SWIFT_CALL,
    MENTION_OBJC_MEMBER = MENTION_OBJC_SELECTOR | MENTION_OBJC_PROPERTY,
    MENTION_SELECTOR_START = MENTION_TEXT << 1, /* the first words of a selector, which are a Swift method's name */
};

enum {
    LONGEST_SWIFT_NAME = 255 /* that is cut from a selector, or the cuts of a long one would fill the memory */
};

typedef struct Meaning {
    const Symbol *symbol;
    unsigned kinds; /* the MentionKinds that can mean it */
    const struct Meaning *next;
} Meaning;

static void enter(Meanings *meanings, Name name, const Symbol *symbol, unsigned kinds)
{
    if (name == NO_NAME)
        return;
    if (kinds & MENTION_SWIFT_CALL && symbol->owner && symbol_is_library(symbol->owner))
        kinds |= MENTION_SWIFT_FOREIGN_CALL;
    void **slot = map_slot(&meanings->by_name, name);
    const Meaning meaning = {symbol, kinds, *slot};
    *slot = arena_copy(&meanings->arena, &meaning, sizeof meaning);
}

static size_t accessor_prefix_length(const char *selector)
{
    static const char *const PREFIXES[] = {"is", "get", "set"};

    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
        if (g_str_has_prefix(selector, PREFIXES[i]))
            return strlen(PREFIXES[i]);
    return 0;
}

/* The key that `setTitle:`, `isHidden` or `getCount` accesses, or none. `setURL:` keeps its capitals. */
static Name key_of_accessor(Names *names, const char *selector)
{
    const size_t start = accessor_prefix_length(selector);
    const char *colon = strchr(selector, ':');

    if (start == 0 || g_ascii_islower(selector[start]) || !selector[start] || (colon && colon[1]))
        return NO_NAME;
    g_autofree char *key = g_strndup(selector + start, strcspn(selector + start, ":"));
    if (key[0] && !g_ascii_isupper(key[1]))
        key[0] = g_ascii_tolower(key[0]);
    return names_of(names, key);
}

/* Swift cuts `saveItemToFile:` after any word, and moves the rest into a label or drops it. */
static bool ends_word(const char *selector, size_t length)
{
    return selector[length] == ':' || !selector[length] ||
           (length <= LONGEST_SWIFT_NAME && g_ascii_isupper(selector[length]) &&
            !g_ascii_isupper(selector[length - 1]));
}

static void enter_message(Meanings *meanings, const Symbol *method)
{
    const char *selector = names_text(meanings->names, method->name);
    const size_t first_part = strcspn(selector, ":");
    const bool may_be_property = method->parameter_count == 0 && symbol_has(method, MODIFIER_STATIC);
    const unsigned shortened = may_be_property ? MENTION_SWIFT : MENTION_SWIFT_CALL;

    enter(meanings, method->name, method, MENTION_OBJC_MEMBER | MENTION_SWIFT | MENTION_TEXT);
    enter(meanings, key_of_accessor(meanings->names, selector), method,
          MENTION_OBJC_PROPERTY | MENTION_SWIFT_NAME | MENTION_TEXT);
    for (size_t length = 1; length <= first_part; length++) {
        const unsigned kinds = length == first_part ? MENTION_SWIFT | MENTION_TEXT : shortened;
        if (ends_word(selector, length))
            enter(meanings, names_intern(meanings->names, selector, length), method, kinds);
    }
}

/* `@objc(name:)` and NS_SWIFT_NAME(name(_:)) give a declaration its name in the other language. */
static void enter_other_name(Meanings *meanings, const Symbol *symbol)
{
    const bool is_swift = symbol->language == LANGUAGE_SWIFT;
    const Node *attribute = attributes_find(meanings->names, symbol, is_swift ? "objc" : "NS_SWIFT_NAME");
    const Node *label = attribute ? node_child(attribute, NODE_LABEL) : NULL;

    if (!label)
        return;
    const char *text = names_text(meanings->names, label->name);
    text = strrchr(text, '.') ? strrchr(text, '.') + 1 : text;
    enter(meanings, names_intern(meanings->names, text, strcspn(text, "(")), symbol,
          is_swift ? MENTION_OBJC_MEMBER | MENTION_C_NAME | MENTION_TEXT : MENTION_SWIFT);
}

static void enter_swift_method(Meanings *meanings, const Symbol *method)
{
    const Symbol *type = method->owner;
    const bool is_bridged =
        type && (type->language == LANGUAGE_OBJC || type->form == TYPE_FORM_CLASS || type->form == TYPE_FORM_INTERFACE);

    enter(meanings, method->name, method,
          MENTION_SWIFT | (is_bridged ? MENTION_SELECTOR_START | MENTION_OBJC_PROPERTY | MENTION_TEXT : 0));
}

static void enter_symbol(Meanings *meanings, const Symbol *symbol)
{
    if (symbol->language == LANGUAGE_JAVA) {
        enter(meanings, symbol->name, symbol,
              MENTION_TEXT | (symbol->kind == SYMBOL_TYPE ? MENTION_JAVA_TYPE : MENTION_JAVA_METHOD));
        return;
    }
    if (symbol->kind == SYMBOL_TYPE || (symbol->language == LANGUAGE_OBJC && !symbol->owner))
        enter(meanings, symbol->name, symbol, MENTION_C_NAME | MENTION_SWIFT | MENTION_TEXT);
    else if (symbol->language == LANGUAGE_OBJC)
        enter_message(meanings, symbol);
    else
        enter_swift_method(meanings, symbol);
    enter_other_name(meanings, symbol);
}

Meanings meanings_index(const Graph *graph)
{
    Meanings meanings = {.names = graph->names};

    FOR_EACH (symbol, &graph->symbols)
        if (symbol_is_input(*symbol) && (*symbol)->kind <= SYMBOL_METHOD && (*symbol)->name != SIGN_CONSTRUCTOR)
            enter_symbol(&meanings, *symbol);
    return meanings;
}

void meanings_release(Meanings *meanings)
{
    map_release(&meanings->by_name);
    map_release(&meanings->asked);
    arena_release(&meanings->arena);
}

static void look_up(const Meanings *meanings, Name name, unsigned kind, Symbols *symbols)
{
    for (const Meaning *meaning = name ? map_get(&meanings->by_name, name) : NULL; meaning; meaning = meaning->next)
        if (meaning->kinds & kind)
            VECTOR_PUSH(symbols, meaning->symbol);
}

/* Swift's `save(item:)` answers to `saveWithItem:`, and its `title` to `setTitle:`. */
static void look_up_in_swift(const Meanings *meanings, const char *selector, Symbols *symbols)
{
    const size_t first_part = strcspn(selector, ":");

    look_up(meanings, key_of_accessor(meanings->names, selector), MENTION_SELECTOR_START, symbols);
    for (size_t length = selector[first_part] ? 1 : first_part; length <= first_part; length++)
        if (ends_word(selector, length))
            look_up(meanings, names_intern(meanings->names, selector, length), MENTION_SELECTOR_START, symbols);
}

/* Each word of a qualified name or a key path counts. */
static void look_up_words(const Meanings *meanings, const char *text, Symbols *symbols)
{
    while (*text) {
        const size_t length = strcspn(text, "./$#(");
        look_up(meanings, names_intern(meanings->names, text, length), MENTION_TEXT, symbols);
        text += length + (text[length] != '\0');
    }
}

void meanings_take(Meanings *meanings, const Mention *mention, Symbols *symbols)
{
    const char *text = names_text(meanings->names, mention->name);
    void **asked = map_slot(&meanings->asked, map_pair(mention->name, mention->kind));

    if (*asked)
        return;
    *asked = meanings;
    if (mention->kind == MENTION_TEXT)
        look_up_words(meanings, text, symbols);
    else
        look_up(meanings, mention->name, mention->kind, symbols);
    if (mention->kind == MENTION_OBJC_SELECTOR || (mention->kind == MENTION_TEXT && g_str_has_suffix(text, ":")))
        look_up_in_swift(meanings, text, symbols);
}
