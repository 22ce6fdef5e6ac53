#include "oimbench/main.hpp"

int main(int argc, char** argv) {
  return oim::bench::run_command_line(argc, argv, oim::bench::standard_catalogue());
}
