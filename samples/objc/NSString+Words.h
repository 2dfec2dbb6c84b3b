#import <Foundation/Foundation.h>

@interface NSString (Words)
- (NSArray<NSString *> *)searchWords;
- (NSString *)firstLine;
@end
