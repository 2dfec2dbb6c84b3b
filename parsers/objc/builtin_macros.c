#include "parsers/objc/builtin_macros.h"

#include "base/common.h"

/* Macros that share a definition. Annotations in capitals need no entry: the parser passes over them by their spelling.
 */
typedef struct {
    const char *names;      /* separated by spaces */
    const char *definition; /* what follows each name in a #define */
} MacroFamily;

static const MacroFamily reserved[] = {
    {"NS_ASSUME_NONNULL_BEGIN NS_ASSUME_NONNULL_END CF_ASSUME_NONNULL_BEGIN CF_ASSUME_NONNULL_END CF_EXTERN_C_BEGIN "
     "CF_EXTERN_C_END __BEGIN_DECLS __END_DECLS NS_NOESCAPE NS_VALID_UNTIL_END_OF_SCOPE IBInspectable IB_DESIGNABLE "
     "NS_NONATOMIC_IOSONLY",
     ""},
    {"_Pragma API_AVAILABLE API_UNAVAILABLE API_DEPRECATED API_DEPRECATED_WITH_REPLACEMENT", "(...)"},
    {"FOUNDATION_EXPORT FOUNDATION_EXTERN UIKIT_EXTERN APPKIT_EXTERN CF_EXPORT OBJC_EXPORT OBJC_EXTERN", " extern"},
    {"NS_INLINE CF_INLINE CG_INLINE FOUNDATION_STATIC_INLINE UIKIT_STATIC_INLINE GS_STATIC_INLINE", " static inline"},
    {"NS_ENUM NS_OPTIONS NS_CLOSED_ENUM CF_ENUM CF_OPTIONS CF_CLOSED_ENUM OBJC_ENUM OBJC_OPTIONS",
     "(type, ...) enum __VA_ARGS__ : type"},
    {"NS_ERROR_ENUM", "(domain, ...) enum __VA_ARGS__ : NSInteger"},
    {"IBOutletCollection", "(element) IBOutlet"},
    /* These stand for themselves, and become attributes. */
    {"NS_SWIFT_NAME", " NS_SWIFT_NAME"},
    {"NS_REFINED_FOR_SWIFT", " NS_REFINED_FOR_SWIFT"},
    {"CF_SWIFT_NAME", " NS_SWIFT_NAME"},

    {"NS_DURING", " @try {"},
    {"NS_HANDLER", " } @catch (NSException *localException) {"},
    {"NS_ENDHANDLER", " }"},
    {"NS_VALUERETURN", "(value, type) return (value)"},
    {"NS_VALRETURN", "(value) return (value)"},
    {"NS_VOIDRETURN", " return"},

    {"GS_GENERIC_CLASS", "(name, ...) name<__VA_ARGS__>"},
    {"GS_GENERIC_TYPE", "(name) name"},
    {"GS_GENERIC_TYPE_F", "(name, fallback) name"},
    {"DEFINE_BLOCK_TYPE", "(name, result, ...) typedef result (^name)(__VA_ARGS__)"},
    {"DEFINE_BLOCK_TYPE_NO_ARGS", "(name, result) typedef result (^name)(void)"},

    /* JavaScript calls what is exported. */
    {"RCT_EXPORT_METHOD", "(method) - (void)method __attribute__((used))"},
    {"RCT_REMAP_METHOD", "(name, method) - (void)method __attribute__((used))"},
    {"RCT_EXPORT_BLOCKING_SYNCHRONOUS_METHOD", "(method) - (id)method __attribute__((used))"},
    {"RCT_REMAP_BLOCKING_SYNCHRONOUS_METHOD", "(name, method) - (id)method __attribute__((used))"},
    {"RCT_EXPORT_SYNCHRONOUS_TYPED_METHOD", "(result, method) - (result)method __attribute__((used))"},
    {"RCT_EXTERN_MODULE", "(name, base) name : base"},
    {"RCT_EXTERN_REMAP_MODULE", "(alias, name, base) name : base"},
    {"RCT_EXTERN_METHOD RCT_EXTERN__BLOCKING_SYNCHRONOUS_METHOD", "(method) - (void)method __attribute__((used));"},
    {"RCT_CUSTOM_VIEW_PROPERTY", "(name, type, View) - (void)set_##name:(id)json forView:(View *)view "
                                 "withDefaultView:(View *)defaultView __attribute__((used))"},
};

static const MacroFamily defaults[] = {
    {"weakify strongify unsafeify", "(...) autoreleasepool {}"},
    {"va_arg __builtin_va_arg", "(list, type) ((type)list)"},
    {"offsetof __builtin_offsetof __builtin_types_compatible_p", "(...) 0"},
    {"alignas", " _Alignas"},
    {"alignof __alignof __alignof__", " _Alignof"},
    {"typeof_unqual __typeof_unqual__", " typeof"},
    {"_BitInt", "(width) int"},
    {"__real__ __imag__", ""},

    /* The last argument is a note for translators. The compiler never sees it, so it need not be an expression. */
    {"NSLocalizedString", "(key, note) NSLocalizedString(key)"},
    {"NSLocalizedStringFromTable", "(key, table, note) NSLocalizedStringFromTable(key, table)"},
    {"NSLocalizedStringFromTableInBundle",
     "(key, table, bundle, note) NSLocalizedStringFromTableInBundle(key, table, bundle)"},
    {"NSLocalizedStringWithDefaultValue",
     "(key, table, bundle, value, note) NSLocalizedStringWithDefaultValue(key, table, bundle, value)"},
    {"NSLocalizedAttributedString", "(key, note) NSLocalizedAttributedString(key)"},
    {"CFCopyLocalizedString", "(key, note) CFCopyLocalizedString(key)"},
    {"CFCopyLocalizedStringFromTable", "(key, table, note) CFCopyLocalizedStringFromTable(key, table)"},

    /* The ends of Specta's and Quick's specifications. */
    {"SpecEnd SharedExamplesEnd QuickSpecEnd QuickConfigurationEnd", ""},

    /* GNUstep's memory management, as it is under ARC. */
    {"RETAIN AUTORELEASE TEST_RETAIN TEST_AUTORELEASE", "(object) (object)"},
    {"RELEASE TEST_RELEASE", "(object) ((void)(object))"},
    {"ASSIGN", "(variable, value) ((variable) = (value))"},
    {"ASSIGNCOPY", "(variable, value) ((variable) = [(value) copy])"},
    {"ASSIGNMUTABLECOPY", "(variable, value) ((variable) = [(value) mutableCopy])"},
    {"DEALLOC", " [super dealloc];"},
    {"DESTROY", "(variable) ((variable) = nil)"},
    {"CREATE_AUTORELEASE_POOL", "(name) NSAutoreleasePool *name"},
    {"ENTER_POOL", " @autoreleasepool { do {"},
    {"LEAVE_POOL", " } while (0); }"},
    {"IF_NO_GC IF_NO_ARC", "(...) __VA_ARGS__"},
    {"FOR_IN", "(type, name, collection) for (type name in collection) {"},
    {"END_FOR_IN", "(collection) }"},
    {"CALL_BLOCK CALL_NON_NULL_BLOCK", "(block, ...) block(__VA_ARGS__)"},
    {"CALL_BLOCK_NO_ARGS CALL_NON_NULL_BLOCK_NO_ARGS", "(block) block()"},
    {"_", "(key) ((NSString *)(key))"},
};

static void append_families(GString *text, const MacroFamily *families, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_auto(GStrv) names = g_strsplit(families[i].names, " ", 0);
        for (char **name = names; *name; name++)
            g_string_append_printf(text, "#define %s%s\n", *name, families[i].definition);
    }
}

void builtin_macros_append_reserved(GString *text)
{
    append_families(text, reserved, COUNT_OF(reserved));
}

void builtin_macros_append_defaults(GString *text)
{
    append_families(text, defaults, COUNT_OF(defaults));
}
