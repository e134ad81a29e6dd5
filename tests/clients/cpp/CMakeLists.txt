# Takes the client as a game would, in either of the ways that docs/cpp.md shows.
cmake_minimum_required(VERSION 3.21)
project(probe LANGUAGES CXX)

add_executable(my_game probe.cpp guide.cpp)

if(FETCHCONTENT_SOURCE_DIR_GANKAI)
    include(FetchContent)
    FetchContent_Declare(gankai GIT_REPOSITORY ${GANKAI_URL} GIT_TAG ${GANKAI_COMMIT} SOURCE_SUBDIR clients/cpp)
    FetchContent_MakeAvailable(gankai)
else()
    find_package(gankai 0.1 REQUIRED)
endif()
target_link_libraries(my_game PRIVATE gankai::gankai)

# Unlike a game, the probe borrows the client's encoding to talk to the tests, and can hold up its sends.
find_package(CURL REQUIRED)
find_package(msgpack-c CONFIG REQUIRED)
target_include_directories(my_game PRIVATE ../../../clients/cpp/src)
target_link_libraries(my_game PRIVATE CURL::libcurl msgpack-c)
target_link_options(my_game PRIVATE LINKER:--wrap=curl_ws_send)
