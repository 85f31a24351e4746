// Looks up each line of the input with LibreOffice's thesaurus library, and prints its meanings on one line.
#include <cstdio>
#include <iostream>
#include <string>

#include <mythes.hxx>

int main(int, char** arguments) {
    MyThes thesaurus(arguments[1], arguments[2]);
    for (std::string word; std::getline(std::cin, word); std::cout << '\n') {
        mentry* meanings;
        int count = thesaurus.Lookup(word.c_str(), word.size(), &meanings);
        for (int meaning = 0; meaning < count; meaning++) {
            std::cout << (meaning ? "\t" : "") << meanings[meaning].defn;
            for (int term = 1; term < meanings[meaning].count; term++) std::cout << '|' << meanings[meaning].psyns[term];
        }
    }
}
