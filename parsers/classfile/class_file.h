/* The structure of one class file (JVMS 4). Attributes are left as bytes until they are needed.
 * No index is trusted: one that is out of range or of the wrong kind gives an empty result. */
#ifndef DRAFTER_PARSERS_CLASSFILE_CLASS_FILE_H
#define DRAFTER_PARSERS_CLASSFILE_CLASS_FILE_H
#include "base/arena.h"
#include "base/vector.h"
#include "parsers/classfile/bytes.h"

typedef enum {
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_FLOAT,
    CONSTANT_LONG,
    CONSTANT_DOUBLE,
    CONSTANT_CLASS,
    CONSTANT_STRING,
    CONSTANT_FIELD,
    CONSTANT_METHOD,
    CONSTANT_INTERFACE_METHOD,
    CONSTANT_NAME_AND_TYPE,
    CONSTANT_METHOD_HANDLE = 15,
    CONSTANT_METHOD_TYPE,
    CONSTANT_DYNAMIC,
    CONSTANT_INVOKE_DYNAMIC,
    CONSTANT_MODULE,
    CONSTANT_PACKAGE,
} ConstantTag;

/* Some bits mean one thing on a method and another on a field. */
typedef enum {
    ACC_PUBLIC = 0x0001,
    ACC_PRIVATE = 0x0002,
    ACC_PROTECTED = 0x0004,
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_SYNCHRONIZED = 0x0020,
    ACC_VOLATILE = 0x0040,
    ACC_BRIDGE = 0x0040,
    ACC_TRANSIENT = 0x0080,
    ACC_VARARGS = 0x0080,
    ACC_NATIVE = 0x0100,
    ACC_INTERFACE = 0x0200,
    ACC_ABSTRACT = 0x0400,
    ACC_STRICT = 0x0800,
    ACC_SYNTHETIC = 0x1000,
    ACC_ANNOTATION = 0x2000,
    ACC_ENUM = 0x4000,
} AccessFlag;

typedef struct {
    const char *text; /* of a CONSTANT_UTF8 */
    uint16_t first, second;
    uint8_t tag; /* ConstantTag */
} Constant;

/* A field or a method. */
typedef struct {
    uint16_t access;
    const char *name, *descriptor;
    Bytes attributes;
} ClassMember;

typedef struct {
    ClassMember *items;
    uint32_t count;
} ClassMembers;

/* Names of classes are as the file has them: `a/b/C$D`. */
typedef struct {
    Constant *constants;
    uint32_t constant_count;
    uint16_t access;               /* as declared, which for a nested class only InnerClasses tells */
    bool is_inner;                 /* a member that is not static */
    const char *name, *superclass; /* the latter is empty for Object */
    Bytes interfaces;              /* their indices */
    ClassMembers fields, methods;
    Bytes attributes;
    struct {
        Bytes *items;
        uint32_t count;
    } bootstraps; /* the arguments of each bootstrap method */
} ClassFile;

/* A field or method as code refers to it. */
typedef struct {
    const char *owner, *name, *descriptor;
} MemberReference;

/* Returns NULL, or what is wrong with the file. `class` points into `bytes` and `arena`. */
const char *class_file_parse(ClassFile *class, Bytes bytes, Arena *arena);

Constant class_constant(const ClassFile *class, uint32_t index);
const char *class_text(const ClassFile *class, uint32_t index);
const char *class_name_at(const ClassFile *class, uint32_t index);
MemberReference class_reference(const ClassFile *class, uint32_t index);

/* The content of the attribute `name` in a table of them; `at` is NULL if there is none. */
Bytes class_attribute(const ClassFile *class, Bytes table, const char *name);

/* The generic signature in a table of attributes, or the empty text. */
const char *class_signature(const ClassFile *class, Bytes table);

/* NULL if the class declares no such method. */
const ClassMember *class_find_method(const ClassFile *class, const char *name, const char *descriptor);

/* Whether it is a superclass that sources leave unsaid. */
bool class_is_implied(const char *supertype);

static inline bool member_is_constructor(const ClassMember *method)
{
    return strcmp(method->name, "<init>") == 0;
}

#endif
