add_executable(causeway main.cpp script.cpp translate.cpp world.cpp)
target_link_libraries(causeway PRIVATE gankai::gankai)
