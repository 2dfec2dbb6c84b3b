/* What the linker asks of a language. Each has its answers in graph/languages/NAME/link.c.
 * A function that is called optional may be NULL, which means that the language has no such rule. */
#ifndef DRAFTER_GRAPH_LINK_LINK_RULES_H
#define DRAFTER_GRAPH_LINK_LINK_RULES_H
#include "base/glib.h"
#include "graph/symbol.h"

typedef struct Env Env;
typedef struct Linker Linker;

typedef struct LinkRules {
    /* Declarations */

    bool has_packages;        /* top-level names belong to a dotted package, and not to the table of globals */
    bool has_headers;         /* one thing may be declared in one file and defined in another */
    bool has_extensions;      /* or categories: a type may get members from several files */
    bool has_local_functions; /* a method may be declared inside code */
    bool merges_initializers; /* a type's initial values and blocks run as one method, or one for the static ones */
    bool attributes_run_code; /* those on a variable, as a property wrapper does */

    /* Optional. The Modifier bits that a declaration has without their being written. */
    uint32_t (*implied_modifiers)(const Symbol *symbol);

    /* Optional. Whether `added`, of the same name and kind, declares `known` once more. */
    bool (*redeclares)(const Symbol *known, const Symbol *added);

    /* Joining files. These run on one thread. */

    /* Optional. Make and free what the language keeps in Linker.language_state. */
    void (*start)(Linker *linker);
    void (*release)(Linker *linker);

    /* Optional. Whether a top-level symbol stays out of the tables until join_declarations meets it. */
    bool (*awaits_join)(const Symbol *symbol);

    /* Optional. Once all declarations are entered, fills the language's part of Linker.known and Linker.spelled. */
    void (*find_known)(Linker *linker);

    /* Optional. Joins the file's definitions to their declarations; then, once all files have, what repeats them. */
    void (*join_declarations)(const Env *env);
    void (*join_redeclarations)(const Env *env);

    /* With has_extensions. The top-level type or alias that an extension of this written type means, or NULL. */
    Symbol *(*lookup_extended)(const Env *env, const Node *written);

    /* Names */

    bool has_member_types;         /* inside a type, its nested types are in scope */
    bool inherits_private_types;   /* a subtype sees even the private ones */
    bool builtins_prefer_builtins; /* a built-in declaration means another, even if the project has that name too */
    Language undeclared_language;  /* of the types that the language names and nothing declares */

    /* The type that a name means at the top of the file, or NULL. */
    const Symbol *(*lookup_in_file)(const Env *env, Name name);

    /* Optional. The type `name` in the package or module `prefix`, or NULL. */
    const Symbol *(*lookup_qualified)(const Env *env, Name prefix, Name name);

    /* Optional. Whether a private top-level symbol can be named in other files all the same. */
    bool (*shares_private)(const Symbol *global);

    /* Optional. Whether the file's imports let it name this top-level symbol. */
    bool (*can_name)(const Env *env, const Symbol *global);

    /* Types */

    bool has_root_class;              /* every type and type parameter descends from Linker.root_class */
    bool has_raw_types;               /* a type argument that is left out stands for its parameter's erased bound */
    bool has_associated_types;        /* an interface has these in place of type parameters */
    bool has_where_clauses;           /* that are constraints of their own, and not just more bounds */
    bool bare_name_has_own_arguments; /* inside `Box<T>`, `Box` means `Box<T>` */

    /* What a written type means. It ends in written_type_common. */
    const Type *(*written_type)(const Env *env, const Node *node);

    /* Optional, where interfaces have a name space of their own. The interface of this name. */
    const Type *(*written_interface)(const Env *env, Name name);

    /* The result of a method that writes none. */
    const Type *(*unwritten_result)(const Env *env, const Symbol *method);

    /* Optional. Adds what a generic method's signature implies of its type parameters. */
    void (*imply_bounds)(const Symbol *method);

    /* Supertypes and overrides */

    /* Adds what a NODE_SUPERTYPE says. `is_first` is for the first on the type's own declaration. */
    void (*add_supertype)(const Env *env, Symbol *type, const Node *node, bool is_first);

    /* Optional. Adds the supertypes that are not written. */
    void (*imply_supertypes)(const Env *env, Symbol *type);

    Language override_family;        /* a method can override one of another language if both give the same answer */
    bool interfaces_have_extensions; /* whose methods meet the interface's own requirements */

    /* Optional. Whether this kind of method is dispatched. By default all are. */
    bool (*can_override)(const Symbol *method);

    /* Whether, as members of `type`, two methods of one name and form have the same signature. */
    bool (*signatures_match)(const Env *env, const Symbol *type, const Symbol *method, const Symbol *base);

    /* The phases after signatures, in their order. All are optional. Those that take an Env run for each file at once.
     */

    void (*imply_members)(const Env *env);
    void (*inspect_members)(const Env *env); /* when every file's have been implied */
    void (*imply_across_files)(Linker *linker);
    void (*imply_after_inference)(const Env *env); /* when properties have their inferred types */
    void (*resolve_file)(const Env *env);          /* finds the edges that start in an input file */

    /* The finished graph */

    bool guesses_fields;    /* a field or case may be found by its name alone, as a method may */
    bool lists_structs;     /* its structs and enums are shown as types */
    bool implies_accessors; /* a property implies methods, which are listed only if something refers to them */

    /* Appends a symbol's id, before it is made unique. */
    void (*append_id)(GString *out, const Names *names, const Symbol *symbol);
} LinkRules;

/* How two languages meet: it gives the declarations of each proxies (proxy.h) in the other. Its functions run on one
 * thread, in this order. Any may be NULL. */
typedef struct Bridge {
    void (*enter_type)(Linker *linker, const Symbol *type); /* before each of the project's types is entered */
    void (*join_types)(Linker *linker);                     /* when all have been */
    void (*join_redeclarations)(Linker *linker);            /* before extensions are joined */
    void (*join_members)(Linker *linker);                   /* before LinkRules.imply_across_files */
    void (*share_members)(Linker *linker);                  /* before properties' types are inferred */
    void (*share_inferred_members)(Linker *linker);         /* just before the bodies */
} Bridge;

static inline const LinkRules *symbol_rules(const Symbol *symbol)
{
    return symbol->descriptor->link;
}

/* Whether what the type lists in angle brackets are associated types, and not type parameters. */
static inline bool symbol_has_associated_types(const Symbol *type)
{
    return symbol_is_interface(type) && symbol_rules(type)->has_associated_types;
}

/* Whether it is a getter or setter that only a property implies. */
static inline bool symbol_is_implied_accessor(const Symbol *symbol)
{
    return symbol_is_method(symbol, METHOD_FORM_METHOD) && symbol_rules(symbol)->implies_accessors && symbol->node &&
           symbol->node->kind == NODE_VARIABLE;
}

#endif
