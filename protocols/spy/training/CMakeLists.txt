add_executable(spy_train train.cpp)
