yatz_library(session session.cpp)
target_link_libraries(yatz_session PUBLIC yatz::service)
