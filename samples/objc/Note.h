#import <Foundation/Foundation.h>

@interface Note : NSObject

@property (nonatomic, copy) NSString *title;
@property (nonatomic, copy) NSString *text;

+ (instancetype)noteWithTitle:(NSString *)title text:(NSString *)text;
- (NSArray<NSString *> *)words;
- (double)frequencyOf:(NSString *)word;
- (NSString *)summary;

@end
