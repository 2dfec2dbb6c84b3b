// The root class, the basic types and protocols, values, errors and notifications.

typedef signed char BOOL;
typedef long NSInteger;
typedef unsigned long NSUInteger;
typedef double CGFloat;
typedef double NSTimeInterval;
typedef NSInteger NSComparisonResult;
typedef NSUInteger NSStringEncoding;
typedef unsigned short unichar;
typedef struct _NSZone NSZone;
typedef struct _NSRange { NSUInteger location, length; } NSRange;
// Under their own names, these would be merged with Swift's.
typedef struct _CGPoint { CGFloat x, y; } CGPoint;
typedef struct _CGSize { CGFloat width, height; } CGSize;
typedef struct _CGRect { CGPoint origin; CGSize size; } CGRect;
typedef NSString *NSNotificationName;
typedef NSString *NSErrorDomain;
typedef NSString *NSErrorUserInfoKey;
typedef NSString *NSExceptionName;
typedef NSString *NSAttributedStringKey;
typedef NSString *NSRunLoopMode;
typedef NSString *NSKeyValueChangeKey;
typedef NSComparisonResult (^NSComparator)(id first, id second);
typedef void (^dispatch_block_t)(void);
typedef NSObject *dispatch_queue_t;
typedef NSObject *dispatch_group_t;
typedef NSObject *dispatch_semaphore_t;
typedef NSObject *dispatch_source_t;
NSString *NSStringFromClass(Class type);
NSString *NSStringFromSelector(SEL selector);
NSString *NSStringFromProtocol(Protocol *protocol);
Class NSClassFromString(NSString *name);
NSString *NSHomeDirectory(void);
NSString *NSTemporaryDirectory(void);
NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSUInteger directory, NSUInteger domains, BOOL expand);

@protocol NSObject
@property NSUInteger hash;
@property Class superclass;
@property NSString *description;
@property NSString *debugDescription;
- (BOOL)isEqual:(id)other;
- (Class)class;
- (instancetype)self;
- (instancetype)retain;
- (instancetype)autorelease;
- (void)release;
- (NSUInteger)retainCount;
- (NSZone *)zone;
- (BOOL)isProxy;
- (BOOL)isKindOfClass:(Class)type;
- (BOOL)isMemberOfClass:(Class)type;
- (BOOL)conformsToProtocol:(Protocol *)protocol;
- (BOOL)respondsToSelector:(SEL)selector;
- (id)performSelector:(SEL)selector;
- (id)performSelector:(SEL)selector withObject:(id)object;
- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second;
@end

@protocol NSCopying
- (id)copyWithZone:(NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(NSZone *)zone;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property (class) BOOL supportsSecureCoding;
@end

@protocol NSFastEnumeration
- (NSUInteger)countByEnumeratingWithState:(void *)state objects:(id *)buffer count:(NSUInteger)count;
@end

@interface NSObject <NSObject>
+ (void)load;
+ (void)initialize;
- (NSString *)className;
+ (instancetype)alloc;
+ (instancetype)new;
+ (instancetype)allocWithZone:(NSZone *)zone;
+ (Class)class;
+ (Class)superclass;
+ (NSString *)description;
+ (BOOL)isSubclassOfClass:(Class)type;
+ (BOOL)conformsToProtocol:(Protocol *)protocol;
+ (BOOL)instancesRespondToSelector:(SEL)selector;
+ (BOOL)resolveClassMethod:(SEL)selector;
+ (BOOL)resolveInstanceMethod:(SEL)selector;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)object;
- (instancetype)init;
- (void)dealloc;
- (void)finalize;
- (void)awakeFromNib;
- (id)copy;
- (id)mutableCopy;
- (void)doesNotRecognizeSelector:(SEL)selector;
- (id)forwardingTargetForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)performSelector:(SEL)selector withObject:(id)object afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector withObject:(id)object afterDelay:(NSTimeInterval)delay inModes:(NSArray *)modes;
- (void)performSelector:(SEL)selector onThread:(NSThread *)thread withObject:(id)object waitUntilDone:(BOOL)wait;
- (void)performSelector:(SEL)selector onThread:(NSThread *)thread withObject:(id)object waitUntilDone:(BOOL)wait
    modes:(NSArray *)modes;
- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)object waitUntilDone:(BOOL)wait;
- (void)performSelectorInBackground:(SEL)selector withObject:(id)object;
@end

@interface NSObject (NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (id)valueForKeyPath:(NSString *)key;
- (id)valueForUndefinedKey:(NSString *)key;
- (void)setValue:(id)value forKey:(NSString *)key;
- (void)setValue:(id)value forKeyPath:(NSString *)key;
- (void)setValue:(id)value forUndefinedKey:(NSString *)key;
- (void)setNilValueForKey:(NSString *)key;
- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values;
- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys;
- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key;
- (BOOL)validateValue:(id *)value forKey:(NSString *)key error:(NSError **)error;
@end

@interface NSObject (NSKeyValueObserving)
+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key;
+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key;
- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)path options:(NSUInteger)options
    context:(void *)context;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path;
- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)context;
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change
    context:(void *)context;
- (void)willChangeValueForKey:(NSString *)key;
- (void)didChangeValueForKey:(NSString *)key;
@end

@interface NSProxy <NSObject>
+ (id)alloc;
+ (Class)class;
- (void)dealloc;
- (void)forwardInvocation:(NSInvocation *)invocation;
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
@end

@interface NSMethodSignature : NSObject
@property NSUInteger numberOfArguments;
+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types;
@end

@interface NSInvocation : NSObject
@property NSMethodSignature *methodSignature;
@property id target;
@property SEL selector;
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;
- (void)invoke;
- (void)invokeWithTarget:(id)target;
@end

@interface NSAutoreleasePool : NSObject
- (void)drain;
@end

@interface NSNull : NSObject <NSCopying, NSSecureCoding>
+ (NSNull *)null;
@end

@interface NSValue : NSObject <NSCopying, NSSecureCoding>
@property id nonretainedObjectValue;
@property NSRange rangeValue;
@property void *pointerValue;
+ (NSValue *)valueWithNonretainedObject:(id)value;
+ (NSValue *)valueWithPointer:(const void *)value;
+ (NSValue *)valueWithRange:(NSRange)value;
+ (NSValue *)valueWithCGPoint:(CGPoint)value;
+ (NSValue *)valueWithCGSize:(CGSize)value;
+ (NSValue *)valueWithCGRect:(CGRect)value;
@end

@interface NSNumber : NSValue
@property BOOL boolValue;
@property int intValue;
@property NSInteger integerValue;
@property NSUInteger unsignedIntegerValue;
@property long longValue;
@property long long longLongValue;
@property unsigned long long unsignedLongLongValue;
@property float floatValue;
@property double doubleValue;
@property NSString *stringValue;
+ (NSNumber *)numberWithBool:(BOOL)value;
+ (NSNumber *)numberWithChar:(char)value;
+ (NSNumber *)numberWithInt:(int)value;
+ (NSNumber *)numberWithUnsignedInt:(unsigned)value;
+ (NSNumber *)numberWithInteger:(NSInteger)value;
+ (NSNumber *)numberWithUnsignedInteger:(NSUInteger)value;
+ (NSNumber *)numberWithLong:(long)value;
+ (NSNumber *)numberWithUnsignedLong:(unsigned long)value;
+ (NSNumber *)numberWithLongLong:(long long)value;
+ (NSNumber *)numberWithUnsignedLongLong:(unsigned long long)value;
+ (NSNumber *)numberWithFloat:(float)value;
+ (NSNumber *)numberWithDouble:(double)value;
- (NSComparisonResult)compare:(NSNumber *)other;
- (BOOL)isEqualToNumber:(NSNumber *)other;
@end

@interface NSDecimalNumber : NSNumber
+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)text;
- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other;
@end

@interface NSUUID : NSObject <NSCopying, NSSecureCoding>
@property NSString *UUIDString;
+ (instancetype)UUID;
@end

@interface NSError : NSObject <NSCopying, NSSecureCoding>
@property NSErrorDomain domain;
@property NSInteger code;
@property NSDictionary<NSErrorUserInfoKey, id> *userInfo;
@property NSString *localizedDescription;
@property NSString *localizedFailureReason;
@property NSString *localizedRecoverySuggestion;
+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)info;
- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)info;
@end

@interface NSException : NSObject <NSCopying, NSSecureCoding>
@property NSString *name;
@property NSString *reason;
@property NSDictionary *userInfo;
@property NSArray<NSString *> *callStackSymbols;
+ (NSException *)exceptionWithName:(NSString *)name reason:(NSString *)reason userInfo:(NSDictionary *)info;
+ (void)raise:(NSString *)name format:(NSString *)format, ...;
- (void)raise;
@end

@interface NSNotification : NSObject <NSCopying, NSCoding>
@property NSNotificationName name;
@property id object;
@property NSDictionary *userInfo;
+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object;
+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)info;
@end

@interface NSNotificationCenter : NSObject
@property (class) NSNotificationCenter *defaultCenter;
- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object;
- (id<NSObject>)addObserverForName:(NSNotificationName)name object:(id)object queue:(NSOperationQueue *)queue
    usingBlock:(void (^)(NSNotification *notification))block;
- (void)removeObserver:(id)observer;
- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object;
- (void)postNotification:(NSNotification *)notification;
- (void)postNotificationName:(NSNotificationName)name object:(id)object;
- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)info;
@end

@interface NSCoder : NSObject
- (void)encodeObject:(id)object;
- (void)encodeObject:(id)object forKey:(NSString *)key;
- (void)encodeBool:(BOOL)value forKey:(NSString *)key;
- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key;
- (void)encodeDouble:(double)value forKey:(NSString *)key;
- (id)decodeObject;
- (id)decodeObjectForKey:(NSString *)key;
- (BOOL)decodeBoolForKey:(NSString *)key;
- (NSInteger)decodeIntegerForKey:(NSString *)key;
- (double)decodeDoubleForKey:(NSString *)key;
- (id)decodeObjectOfClass:(Class)type forKey:(NSString *)key;
- (id)decodeObjectOfClasses:(NSSet *)types forKey:(NSString *)key;
- (BOOL)containsValueForKey:(NSString *)key;
@end

@interface NSKeyedArchiver : NSCoder
+ (NSData *)archivedDataWithRootObject:(id)object;
+ (NSData *)archivedDataWithRootObject:(id)object requiringSecureCoding:(BOOL)secure error:(NSError **)error;
@end

@interface NSKeyedUnarchiver : NSCoder
+ (id)unarchiveObjectWithData:(NSData *)data;
+ (id)unarchivedObjectOfClass:(Class)type fromData:(NSData *)data error:(NSError **)error;
@end

@interface NSValueTransformer : NSObject
+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
+ (NSValueTransformer *)valueTransformerForName:(NSString *)name;
- (id)transformedValue:(id)value;
- (id)reverseTransformedValue:(id)value;
@end
