/* Steps through the instructions of a method (JVMS 4.7.3, 6.5). */
#ifndef DRAFTER_PARSERS_CLASSFILE_BYTECODE_H
#define DRAFTER_PARSERS_CLASSFILE_BYTECODE_H
#include "parsers/classfile/class_file.h"

/* Those that refer to a constant, or whose length varies. */
typedef enum {
    OP_LDC = 18,
    OP_LDC_W = 19,
    OP_IINC = 132,
    OP_TABLESWITCH = 170,
    OP_LOOKUPSWITCH = 171,
    OP_RETURN = 177,
    OP_GETSTATIC = 178,
    OP_PUTSTATIC = 179,
    OP_GETFIELD = 180,
    OP_PUTFIELD = 181,
    OP_INVOKEVIRTUAL = 182,
    OP_INVOKESPECIAL = 183,
    OP_INVOKESTATIC = 184,
    OP_INVOKEINTERFACE = 185,
    OP_INVOKEDYNAMIC = 186,
    OP_NEW = 187,
    OP_ANEWARRAY = 189,
    OP_CHECKCAST = 192,
    OP_INSTANCEOF = 193,
    OP_WIDE = 196,
    OP_MULTIANEWARRAY = 197,
} Opcode;

typedef struct {
    uint8_t opcode;
    bool starts_line;
    uint16_t constant; /* meaningful if the opcode refers to one */
    uint32_t line;     /* 0 if the class has no line numbers */
} Instruction;

typedef struct {
    VECTOR(Instruction) instructions;
    VECTOR(uint16_t) caught; /* the constants of the classes that its handlers catch */
    bool is_damaged;         /* so only its start has been read */
} Bytecode;

/* It has no instructions if the method is abstract or native. */
Bytecode bytecode_decode(const ClassFile *class, const ClassMember *method);
void bytecode_release(Bytecode *code);

/* The lowest and the highest line of a method's code, or 0. */
typedef struct {
    uint32_t first, last;
} LineRange;

LineRange bytecode_lines(const ClassFile *class, const ClassMember *method);

#endif
