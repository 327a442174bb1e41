# Writes the man page from the program's own help, so that the two cannot disagree.

# The help for the command line in ARGN, with what is special to roff escaped. What is special to CMake's
# lists is written as roff's names for the characters.
function(floodfront_help result)
  execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "[" "\\(lB" text "${text}")
  string(REPLACE "]" "\\(rB" text "${text}")
  string(REPLACE ";" "\\N'59'" text "${text}")
  string(REGEX MATCHALL "[^\n]+" lines "${text}")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# Lines of help as roff. A line is a heading, an entry with its text, more of that text, or an example.
function(floodfront_roff result heading)
  set(roff "")
  set(in_examples OFF)
  foreach(line IN LISTS ARGN)
    string(STRIP "${line}" words)
    if(line MATCHES "^Usage: (.*)")
      string(APPEND roff ".PP\n\\fB${CMAKE_MATCH_1}\\fR\n")
    elseif(line MATCHES "^([^ ].*):$")
      string(APPEND roff "${heading} ${CMAKE_MATCH_1}\n")
      string(COMPARE EQUAL "${CMAKE_MATCH_1}" Examples in_examples)
    elseif(in_examples)
      string(APPEND roff ".EX\n\\&${words}\n.EE\n")
    elseif(line MATCHES "^  ([^ ]+( [^ ]+)*)(  +(.*))?$")
      string(APPEND roff ".TP\n\\fB${CMAKE_MATCH_1}\\fR\n\\&${CMAKE_MATCH_4}\n")
    else()
      string(APPEND roff "\\&${words}\n")
    endif()
  endforeach()
  string(REPLACE "\n\\&\n" "\n" roff "${roff}")
  set(${result} "${roff}" PARENT_SCOPE)
endfunction()

function(floodfront_write_man_page path version program)
  floodfront_help(overview ${program})
  list(POP_FRONT overview summary)
  floodfront_roff(roff .SS ${overview})
  set(page ".TH FLOODFRONT 1 \"\" \"floodfront ${version}\" \"User Commands\"\n.ad l\n.nh\n")
  string(APPEND page ".SH NAME\nfloodfront \\- ${summary}\n.SH SYNOPSIS\n${roff}")

  list(FILTER overview INCLUDE REGEX "^  [a-z]+  ")
  foreach(line IN LISTS overview)
    string(REGEX MATCH "[a-z]+" subcommand "${line}")
    floodfront_help(help ${program} ${subcommand})
    floodfront_roff(roff .SS ${help})
    string(TOUPPER ${subcommand} title)
    string(APPEND page ".SH FLOODFRONT ${title}\n${roff}")
  endforeach()

  file(WRITE ${path} "${page}" [[
.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The answer is "no" or is incomplete: a solution failed, no board was found, or an optimum was not proven.
.TP
.B 2
Bad usage, bad input or a failed write.
.SH ENVIRONMENT
.TP
.B FLOODFRONT_SIMD
Forces an instruction set: avx512, avx2, sse4, neon or scalar.
.TP
.B NO_COLOR
Turns colour off.
]])
endfunction()
