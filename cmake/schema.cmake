# Splits data/protocol.schema.json into a small file for each definition, without the descriptions. Parsing all of
# it would take a third as long as the whole of a quick command.
set(schema "${PROJECT_SOURCE_DIR}/data/protocol.schema.json")
set(YATZ_SCHEMA_DIR "${PROJECT_BINARY_DIR}/schema")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${schema}")

file(READ "${schema}" text)
string(REGEX REPLACE [=["description": "([^"\]|\\.)*"]=] "@" text "${text}")
string(REGEX REPLACE "[ \n]" "" text "${text}")
string(REGEX REPLACE "@,|,?@" "" text "${text}")

# The program reads requests and these, with whatever they refer to.
string(REGEX MATCHALL "[a-z]+-request" waiting "${text}")
list(APPEND waiting ruleset-in-full card quiz-file options outline)
list(SORT waiting)
set(YATZ_SCHEMA_PARTS "")
set(methods "")
while(waiting)
  list(POP_FRONT waiting name)
  if(name IN_LIST YATZ_SCHEMA_PARTS)
    continue()
  endif()
  list(APPEND YATZ_SCHEMA_PARTS ${name})
  string(JSON part GET "${text}" $defs ${name})
  string(REGEX REPLACE "[ \n]|#/.defs/" "" part "${part}")
  file(CONFIGURE OUTPUT "${YATZ_SCHEMA_DIR}/${name}" CONTENT "${part}" @ONLY)
  string(REGEX MATCHALL [["\$ref":"[a-z-]+]] referred "${part}")
  list(TRANSFORM referred REPLACE ".*\"" "")
  list(APPEND waiting ${referred})

  string(REGEX MATCH "x-large-module" isLarge "${part}")
  if(name MATCHES "(.*)-request")
    string(APPEND methods "YATZ_METHOD(${CMAKE_MATCH_1}, $<IF:$<BOOL:${isLarge}>,true,false>)\n")
  endif()
endwhile()

# service/methods/methods.hpp explains this list.
file(GENERATE OUTPUT "${YATZ_SCHEMA_DIR}/include/yatz_methods.inc" CONTENT "${methods}")
include_directories("${YATZ_SCHEMA_DIR}/include")
