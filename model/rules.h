/* ProGuard's configuration, as far as it says what is kept and what is read. Patterns stay as they were written. */
#ifndef DRAFTER_MODEL_RULES_H
#define DRAFTER_MODEL_RULES_H
#include "base/arena.h"
#include "base/glib.h"
#include "base/vector.h"

/* The flags of a class file that a rule can name. */
typedef enum {
    ACCESS_PUBLIC = 1 << 0,
    ACCESS_PRIVATE = 1 << 1,
    ACCESS_PROTECTED = 1 << 2,
    ACCESS_STATIC = 1 << 3,
    ACCESS_FINAL = 1 << 4,
    ACCESS_SYNCHRONIZED = 1 << 5,
    ACCESS_VOLATILE = 1 << 6,
    ACCESS_TRANSIENT = 1 << 7,
    ACCESS_BRIDGE = 1 << 8,
    ACCESS_VARARGS = 1 << 9,
    ACCESS_NATIVE = 1 << 10,
    ACCESS_ABSTRACT = 1 << 11,
    ACCESS_STRICT = 1 << 12,
    ACCESS_SYNTHETIC = 1 << 13,
    ACCESS_INTERFACE = 1 << 14,
    ACCESS_ANNOTATION = 1 << 15,
    ACCESS_ENUM = 1 << 16,
    ACCESS_CONSTRUCTOR = 1 << 17, /* R8's flag of `<init>` and `<clinit>` */
    ACCESS_CLASS = 1 << 18,       /* every class has it, so R8's `!class` matches none */
    ACCESS_VISIBILITY = ACCESS_PUBLIC | ACCESS_PRIVATE | ACCESS_PROTECTED,
} Access;

typedef struct {
    uint32_t required, forbidden; /* Access bits */
} AccessTest;

/* Patterns in their order. One that starts with `!` is negated. An empty list stands for anything. */
typedef struct {
    const char **items;
    uint32_t count;
} PatternList;

typedef struct {
    const char *file;      /* as shown */
    const char *disk_path; /* NULL inside a library */
    uint32_t line, column;
} RulePlace;

typedef struct {
    const char *text; /* on one line, without its `;` */
    RulePlace place;
    bool matches_fields, matches_methods; /* once parsed, exactly one */
    AccessTest access;
    PatternList annotations, names; /* a constructor's name is `<init>` */
    const char *type;               /* of the field or the result; NULL for any */
    PatternList parameters;         /* one pattern each; `...` is any run of them */
    bool has_parameters;            /* otherwise any will do */
} MemberSpecification;

typedef struct {
    const char *text; /* on one line, without its members */
    AccessTest access;
    PatternList annotations, names;
    PatternList supertype_annotations, supertypes;
    struct {
        const MemberSpecification *items;
        uint32_t count;
    } members;
} ClassSpecification;

typedef enum {
    RULE_KEEP,
    RULE_KEEP_MEMBERS,      /* of classes that stay for another reason */
    RULE_KEEP_WITH_MEMBERS, /* classes that declare every listed member */
    RULE_WHY,               /* -whyareyoukeeping */
    RULE_OTHER,             /* names classes, but keeps none: -assume..., -checkdiscard */
} RuleKind;

typedef enum {
    RULE_ALLOWS_SHRINKING = 1 << 0,
    RULE_ALLOWS_OPTIMIZATION = 1 << 1,
    RULE_ALLOWS_OBFUSCATION = 1 << 2,
    RULE_INCLUDES_DESCRIPTORS = 1 << 3,
    RULE_INCLUDES_CODE = 1 << 4,
    RULE_ALLOWS_ALL = RULE_ALLOWS_SHRINKING | RULE_ALLOWS_OPTIMIZATION | RULE_ALLOWS_OBFUSCATION,
} RuleModifier;

/* An option with a class specification. */
typedef struct {
    RuleKind kind;
    uint32_t modifiers; /* RuleModifier bits */
    const char *option; /* in full, with its modifiers: `-keep,allowshrinking` */
    RulePlace place;
    const ClassSpecification *condition; /* its -if, or NULL */
    ClassSpecification target;
} Rule;

/* An entry of -injars or -libraryjars. */
typedef struct {
    const char *disk_path;
    RulePlace place;
    bool is_library;
    PatternList filter; /* over the paths of the files inside */
} ClassPathEntry;

typedef struct {
    RulePlace place;
    bool is_error; /* an option of the user's own was lost to it */
    const char *message;
} RuleProblem;

/* All that was read, in that order. A zeroed one is empty. */
typedef struct {
    VECTOR(Rule) rules;
    VECTOR(ClassPathEntry) class_path;
    VECTOR(RuleProblem) problems;
    VECTOR(const char *) files; /* the real paths of those read */
    bool dont_shrink;
    Arena arena;
} KeepRules;

static inline bool rule_keeps(const Rule *rule)
{
    return rule->kind == RULE_KEEP || rule->kind == RULE_KEEP_MEMBERS || rule->kind == RULE_KEEP_WITH_MEMBERS;
}

/* Appends the rule on one line, with `{ ... }` for its members. */
void rule_describe(GString *out, const Rule *rule);

/* Whether a pattern has no wildcard, back-reference or negation. */
bool pattern_is_literal(const char *pattern);

/* Whether the list is one literal pattern. */
static inline bool patterns_are_one_name(PatternList list)
{
    return list.count == 1 && pattern_is_literal(list.items[0]);
}

/* The length of the wildcard at the start of `text`, or 0. */
size_t pattern_wildcard_length(const char *text);

/* The length of the back-reference `<n>` at the start of `text`, or 0. Its n goes to `number`. */
size_t pattern_reference_length(const char *text, uint32_t *number);

/* The Access bit that a word such as `public` stands for, or 0. */
uint32_t access_from_word(const char *word);

/* Appends the words of a member's flags, each followed by a space, in ProGuard's order. */
void access_describe(GString *out, uint32_t access);

uint32_t rules_count_errors(const KeepRules *rules);

void rules_release(KeepRules *rules);

#endif
