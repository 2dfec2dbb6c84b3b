/* A declared thing, with its declarations in all files joined. Symbols live as long as their graph. */
#ifndef DRAFTER_GRAPH_SYMBOL_H
#define DRAFTER_GRAPH_SYMBOL_H
#include "graph/type.h"
#include "model/unit.h"

typedef enum {
    SYMBOL_TYPE,
    SYMBOL_METHOD, /* whatever calls or is called: functions, computed properties, initializer code, resources */
    SYMBOL_FIELD,  /* stored properties and globals too */
    SYMBOL_CASE,   /* an enum's constant */
    SYMBOL_ALIAS,
    SYMBOL_GENERIC,   /* a type parameter or an associated type */
    SYMBOL_EXTENSION, /* only ever a `scope`: its members belong to the extended type */
} SymbolKind;

typedef struct {
    const Type *type; /* of one element, if it is variadic */
    Name label;       /* Swift's */
    uint32_t flags;   /* ParameterFlag */
} Parameter;

typedef struct {
    const Type *type;
    SupertypeForm form; /* never SUPERTYPE_UNDECIDED */
    const Unit *unit;   /* where it is written; NULL if the language implies it, as Java does Object */
    uint32_t line;
    const Symbol *extension; /* the one that adds it, if any */
} Supertype;

/* What only types have. */
typedef struct {
    VECTOR(Supertype) supertypes; /* direct ones, of known and unknown types; never cyclic */
    VECTOR(Symbol *) members;     /* in the order written, nested types and those of extensions included */
    Name package;                 /* Java's, dotted */
    uint32_t outer_generic_count; /* its first type arguments belong to the types around it */
    uint32_t local_number;        /* the 1 of `Outer$1`, for a class declared in code; otherwise 0 */
    struct MemberTables *tables;  /* the linker's */
} TypeDetails;

#define NOT_LISTED UINT32_MAX

struct Symbol {
    uint8_t kind;     /* SymbolKind */
    uint8_t form;     /* TypeForm or MethodForm */
    uint8_t language; /* Language */
    uint8_t generic_count;
    uint8_t parameter_count;
    bool is_local : 1;         /* declared inside code, or a member of what is */
    bool is_proxy : 1;         /* the linker's: see link/proxy.h. No edge or list has one. */
    bool is_merged : 1;        /* it is a redeclaration, and another symbol stands for it */
    bool is_property_part : 1; /* the linker's: see link/property_parts.h */
    uint8_t progress;          /* the linker's, for what it works out on demand */
    uint32_t modifiers;        /* Modifier bits, those that the language implies included */
    Name name;                 /* bare, as on its node. None for an anonymous class. */
    uint32_t index;            /* in Graph.symbols, or NOT_LISTED */
    uint32_t name_bits; /* the linker's: a bit for each member's name, which tells most absent ones at a glance */
    const LanguageDescriptor *descriptor; /* of its language */
    const char *id;                       /* of a listed symbol: unique, and stable under edits elsewhere */

    const Unit *unit; /* where it is defined, or failing that declared; NULL if it is declared nowhere */
    const Node *node; /* there. An implicit symbol has the node that implies it. */
    Symbol *owner;    /* the type that it is a member of, or in whose code it is declared; or NULL */
    Symbol *scope;    /* what encloses it in the text: a type, an extension, a method; or NULL */

    /* A field's type, a method's result, an alias's meaning, a generic's bound, or a type as seen from inside it. */
    const Type *type;
    Parameter *parameters;
    Symbol **generics;
    TypeDetails *details; /* of a SYMBOL_TYPE */

    Symbol *next_same_name;          /* the linker's: the next under the same name in its table */
    Symbol *redeclaration;           /* the linker's: its next declaration, in a header or another #if branch */
    struct Constraints *constraints; /* the linker's: its `where` clause */
};

typedef VECTOR(const Symbol *) Symbols;

typedef struct {
    const Symbol *const *items;
    uint32_t count;
} SymbolSlice;

/* Types, methods, fields and cases can be in a graph's list. Aliases, generics and extensions cannot. */
static inline bool symbol_kind_is_listed(SymbolKind kind)
{
    return kind == SYMBOL_TYPE || kind == SYMBOL_METHOD || kind == SYMBOL_FIELD || kind == SYMBOL_CASE;
}

/* Whether it is written in what the user asked about. */
static inline bool symbol_is_input(const Symbol *symbol)
{
    return symbol->unit && symbol->unit->role == ROLE_INPUT;
}

/* Whether it is outside the project: in a library, built in, or declared nowhere. Such a symbol shows no file. */
static inline bool symbol_is_library(const Symbol *symbol)
{
    return !symbol->unit || unit_is_library(symbol->unit);
}

static inline bool symbol_has(const Symbol *symbol, uint32_t modifiers)
{
    return (symbol->modifiers & modifiers) != 0;
}

/* Whether it is a type or a method: what has code, and is not a field, a case or a name for a type. */
static inline bool symbol_is_type_or_method(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_TYPE || symbol->kind == SYMBOL_METHOD;
}

/* Whether `symbol` is in its owner's table, as opposed to its code. */
static inline bool symbol_is_member(const Symbol *symbol)
{
    return symbol->owner && (!symbol->scope || symbol->scope->details);
}

static inline bool symbol_is_interface(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_TYPE && (symbol->form == TYPE_FORM_INTERFACE || symbol->form == TYPE_FORM_ANNOTATION);
}

static inline bool symbol_is_method(const Symbol *symbol, MethodForm form)
{
    return symbol->kind == SYMBOL_METHOD && symbol->form == form;
}

/* Whether it stands for the calls of this name whose receiver could not be told. */
static inline bool symbol_is_unresolved(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_METHOD && !symbol->unit && !symbol->owner && symbol->form == METHOD_FORM_METHOD &&
           !symbol_has(symbol, MODIFIER_STATIC);
}

static inline uint32_t symbol_line(const Symbol *symbol)
{
    return symbol->node ? symbol->node->line : 0;
}

uint32_t symbol_last_line(const Symbol *symbol);

/* Whether it is a type without a name in the sources. */
bool symbol_is_anonymous(const Symbol *symbol);

/* Whether a method has code of its own in this declaration. */
bool symbol_has_body(const Symbol *symbol);

/* Whether a Swift property is stored, with no accessors but willSet and didSet. */
bool symbol_only_observes(const Symbol *property);

/* The attribute of this name on any of its declarations, or NULL. */
const Node *symbol_attribute(const Symbol *symbol, Name name);

/* The name that such an attribute gives, as `getter=isOn` and `@objc(save:)` do; or none. */
Name symbol_given_name(const Symbol *symbol, Name attribute);

#endif
