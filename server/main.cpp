#include "server/ops/program.hpp"

int main(int count, char** words) {
    return redoubt::runServerProgram({words, words + count});
}
