cmake_minimum_required(VERSION 3.21)
project(gankai VERSION 0.1.0 LANGUAGES CXX)

option(GANKAI_BUILD_EXAMPLE "Build Causeway, the example game" ${PROJECT_IS_TOP_LEVEL})
option(GANKAI_INSTALL "Install the library for find_package" ${PROJECT_IS_TOP_LEVEL})

# A game that builds either library itself has its target already.
# Older versions of libcurl lack WebSockets, or miscount the bytes of a message that they send in parts.
if(NOT TARGET CURL::libcurl)
    find_package(CURL 8.14 REQUIRED)
endif()
if(NOT TARGET msgpack-c)
    find_package(msgpack-c 6 CONFIG REQUIRED)
endif()
find_package(Threads REQUIRED)

add_library(gankai STATIC
    src/changes.cpp
    src/client.cpp
    src/connection.cpp
    src/mailbox.cpp
    src/outbox.cpp
    src/reader.cpp
    src/reply.cpp
    src/seating.cpp
    src/socket.cpp
    src/writer.cpp)
add_library(gankai::gankai ALIAS gankai)
include(GNUInstallDirs)
target_include_directories(gankai PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gankai PUBLIC cxx_std_17)
target_compile_definitions(gankai PRIVATE $<$<PLATFORM_ID:Windows>:NOMINMAX>)
target_link_libraries(gankai PRIVATE CURL::libcurl msgpack-c Threads::Threads)
set_target_properties(gankai PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(GANKAI_BUILD_EXAMPLE)
    add_subdirectory(example)
endif()

if(GANKAI_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/gankai)
    write_basic_package_version_file(gankai-config-version.cmake COMPATIBILITY SameMinorVersion)
    install(TARGETS gankai EXPORT gankai-targets)
    install(DIRECTORY include/ TYPE INCLUDE)
    install(EXPORT gankai-targets NAMESPACE gankai:: DESTINATION ${package})
    install(FILES cmake/gankai-config.cmake ${PROJECT_BINARY_DIR}/gankai-config-version.cmake DESTINATION ${package})
endif()
