"""Model-written wordings, each with its meaning, composed without sight of the grammar."""

from math import isqrt

V = "aeiou"


def vowels(w):
    return sum(ch in V for ch in w)


def pairs(s):
    return list(zip(s, s[1:]))


def digits(n):
    return [int(d) for d in str(n)]


def prime(n):
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def square(n):
    return isqrt(n) ** 2 == n


def evens(t):
    return sum(n % 2 == 0 for n in t)


CARDS = []

JEWELS = [
    # ---- words
    ("words", lambda w: len(w) == 4, [
        "four-letter words", "length = 4", "The word has exactly four letters.",
        "is it spelled with 4 letters?", "Anything that is four letters long"]),
    ("words", lambda w: len(w) > 6, [
        "more than six letters", "Words of seven or more letters", "it has to be longer than 6 letters",
        "7+ letters", "Words with six letters or fewer are out."]),
    ("words", lambda w: len(w) <= 5, [
        "five letters max", "No word may be longer than five letters.", "words with fewer than 6 letters",
        "length is 5 or less", "Keep it to five letters or under"]),
    ("words", lambda w: len(w) % 2 == 1, [
        "odd number of letters", "The word's length is odd.", "odd-length words",
        "count the letters and you get an odd number", "letter count can't be even"]),
    ("words", lambda w: 5 <= len(w) <= 7, [
        "5 to 7 letters", "Words with five, six or seven letters", "the length is between 5 and 7",
        "at least five letters but no more than seven", "must be 5-7 letters long"]),
    ("words", lambda w: len(w) % 3 == 0, [
        "length divisible by 3", "The number of letters is a multiple of three.",
        "words whose letter count divides evenly by three", "has 3, 6, 9, 12 etc letters",
        "the letters split into groups of three with none left over"]),
    ("words", lambda w: w[0] == "b", [
        "starts with b", "Words beginning with the letter B", "The first letter is a B.",
        "b has to come first", "initial letter: b"]),
    ("words", lambda w: w[0] in V, [
        "begins with a vowel", "The first letter must be a, e, i, o or u.", "vowel at the start",
        "Words that don't start with a consonant", "is the first letter a vowel?"]),
    ("words", lambda w: w[-1] == "t", [
        "ends in t", "T is the last letter.", "Words finishing with a T",
        "there's a t at the end", "final letter must be 't'"]),
    ("words", lambda w: w[-1] not in V, [
        "consonant at the end", "The last letter is not a vowel.", "Words ending in a consonant",
        "can't finish on a, e, i, o or u", "i think it has to end with a consonant"]),
    ("words", lambda w: "r" in w, [
        "has an r", "Words containing the letter R", "There is an R somewhere in the word.",
        "you need an r to spell it", "r appears at least once"]),
    ("words", lambda w: "a" not in w, [
        "no letter a", "Words spelled without an A", "The letter A is banned.",
        "doesnt have an a in it", "anything with an 'a' is rejected"]),
    ("words", lambda w: any(a == b for a, b in pairs(w)), [
        "double letters", "The same letter appears twice in a row.", "Words with a doubled letter",
        "two identical letters side by side", "some letter is immediately repeated"]),
    ("words", lambda w: len(set(w)) == len(w), [
        "all letters different", "No letter is used more than once.", "Words made up of distinct letters",
        "never uses the same letter twice", "each letter in it appears only once"]),
    ("words", lambda w: w[0] == w[-1], [
        "first letter = last letter", "It starts and ends with the same letter.",
        "Words whose first and last letters match", "same letter at both ends",
        "ends with the letter it began with"]),
    ("words", lambda w: vowels(w) == 1, [
        "exactly one vowel", "Words with just a single vowel", "The vowel count is 1.",
        "only one of its letters is a vowel", "has one and only one vowel"]),
    ("words", lambda w: vowels(w) >= 3, [
        "3+ vowels", "The word contains at least three vowels.", "Words having more than two vowels",
        "three or more of the letters are vowels", "needs a minimum of 3 vowels"]),
    ("words", lambda w: any(a in V and b in V for a, b in pairs(w)), [
        "two vowels in a row", "A vowel is directly followed by a vowel.", "Words with adjacent vowels",
        "has vowels next to each other", "somewhere there are back-to-back vowels"]),
    ("words", lambda w: len(w) > 1 and w[1] == "o", [
        "second letter o", "O is the second letter of the word.", "Words with an O in position 2",
        "an o comes right after the first letter", "2nd letter has to be an o"]),
    ("words", lambda w: w.endswith("er"), [
        "ends with er", "Words ending in -er", "The last two letters are ER.",
        "'er' at the end", "must finish with e then r"]),
    ("words", lambda w: "th" in w, [
        "contains th", "Words with TH in them", "A T is immediately followed by an H.",
        "'th' anywhere in the spelling", "does it have the letter pair th?"]),
    ("words", lambda w: w[0] <= "m", [
        "starts with a letter from a to m", "The first letter is in the first half of the alphabet.",
        "Words beginning with A-M", "initial comes before n in the alphabet",
        "can't begin with any letter after m"]),
    ("words", lambda w: w[0] in "cd", [
        "starts with c or d", "The first letter is either C or D.", "Words with C or D as their initial",
        "begins with c or begins with d", "c or d at the front"]),
    ("words", lambda w: "s" in w and "t" in w, [
        "has both s and t", "Words containing an S and a T", "The letters S and T must both appear.",
        "needs an s and also a t", "s and t in it, any order"]),
    ("words", lambda w: "e" not in w and "o" not in w, [
        "no e and no o", "The word contains neither E nor O.", "Words without any Es or Os",
        "the letters e and o are both forbidden", "reject it if it has an e or an o"]),
    ("words", lambda w: w.count("e") >= 2, [
        "at least two e's", "The letter E appears more than once.", "Words with two or more Es",
        "e shows up twice or more", "must have more than one e"]),
    ("words", lambda w: len(w) > 2 * vowels(w), [
        "more consonants than vowels", "Consonants outnumber vowels.",
        "Words with fewer vowels than consonants", "consonants > vowels",
        "over half the letters are consonants"]),
    ("words", lambda w: len(w) == 2 * vowels(w), [
        "equal numbers of vowels and consonants", "It has exactly as many vowels as consonants.",
        "vowel count = consonant count", "Exactly half of the letters are vowels.",
        "words that are half vowels, half consonants"]),
    ("words", lambda w: w[0] == "s" and len(w) == 5, [
        "five letters, starts with s", "Five-letter words beginning with S",
        "The first letter is S and the length is five.", "an s followed by exactly four more letters",
        "starts with s and is 5 letters long"]),
    ("words", lambda w: w[0] not in V and w[-1] in V, [
        "starts with a consonant, ends with a vowel", "The first letter is a consonant and the last a vowel.",
        "consonant first, vowel last", "Words ending in a vowel but not beginning with one",
        "needs a consonant at the start and a vowel at the end"]),
    ("words", lambda w: "i" in w or "u" in w, [
        "has an i or a u", "Words containing I, U or both", "At least one of the letters I and U appears.",
        "i or u somewhere in it", "there must be a letter u or a letter i"]),
    ("words", lambda w: w[-1] != "e", [
        "doesn't end in e", "The last letter can be anything but E.", "no e at the end",
        "All words except those ending with E", "final e not allowed"]),
    ("words", lambda w: w == w[::-1], [
        "palindromes", "The word is spelled the same backwards.", "reads the same in both directions",
        "reversing the letters gives the same word", "is it a palindrome"]),
    ("words", lambda w: list(w) == sorted(w), [
        "letters in alphabetical order", "Words whose letters are already sorted A to Z",
        "No letter comes earlier in the alphabet than the one before it.",
        "its letters run alphabetically from left to right", "alphabetizing the letters changes nothing"]),
    ("words", lambda w: w[0] < w[-1], [
        "first letter comes before last letter alphabetically",
        "The last letter is later in the alphabet than the first.",
        "ends with a later letter of the alphabet than it starts with",
        "Words whose initial alphabetically precedes their final letter",
        "in the alphabet, first letter is earlier than last"]),
    ("words", lambda w: len(w) > 2 and w[2] in V, [
        "third letter is a vowel", "Words with a vowel in third place", "vowel in position 3",
        "Letter number three must be a, e, i, o or u.", "has a vowel as its 3rd letter"]),
    ("words", lambda w: len(w) > 1 and w[0] not in V and w[1] not in V, [
        "starts with two consonants", "The first two letters are both consonants.",
        "Words whose first and second letters are consonants", "no vowel in the first two letters",
        "a pair of consonants at the beginning"]),
    ("words", lambda w: vowels(w) % 2 == 0, [
        "even number of vowels", "The vowel count is even.", "Words whose number of vowels divides by 2",
        "count the vowels, it must come out even", "not an odd number of vowels"]),
    ("words", lambda w: len(w) - vowels(w) == 3, [
        "exactly three consonants", "The number of consonants is 3.", "Words with precisely 3 consonants",
        "just three of the letters are consonants", "consonant count equals three"]),
    ("words", lambda w: "l" in w and "e" not in w, [
        "has l but no e", "Words with an L and without an E", "It must contain L and must not contain E.",
        "l required, e forbidden", "no e's, at least one l"]),
    ("words", lambda w: w.endswith("ing"), [
        "ends in ing", "Words with the ending -ing", "The final three letters spell ING.",
        "ing at the end", "has to finish i-n-g"]),
    ("words", lambda w: w[0] == "p" or w[-1] == "y", [
        "starts with p or ends with y", "The first letter is P or the last letter is Y.",
        "Words beginning with P, and also words ending in Y", "p at the front or y at the end",
        "ends in y, or else begins with p"]),
    ("words", lambda w: len(w) < 5 and "o" in w, [
        "under five letters with an o", "Words of at most four letters that contain O",
        "It has an O and is shorter than five letters.", "contains o, 4 letters max",
        "needs an o and can't be over four letters"]),
    ("words", lambda w: w[0] == "t" or w[-1] == "t", [
        "starts or ends with t", "T is the first letter or the last letter.",
        "Words with a T at one end or both", "first or last letter is t",
        "must begin with t or finish with t"]),
    ("words", lambda w: len(set(w) & set(V)) >= 2, [
        "at least two different vowels", "The word uses more than one distinct vowel.",
        "Words with 2+ unique vowels", "two or more of a, e, i, o, u appear",
        "contains vowels that differ from each other"]),
    ("words", lambda w: all((a in V) != (b in V) for a, b in pairs(w)), [
        "vowels and consonants alternate", "Words with alternating consonants and vowels",
        "Consonants and vowels take turns.", "never two vowels or two consonants in a row",
        "switches between vowel and consonant with every letter"]),
    ("words", lambda w: any(ch in "xyz" for ch in w), [
        "contains x, y or z", "One of the last three letters of the alphabet appears.",
        "Words with an X, a Y or a Z", "any of x, y, z in it", "at least one letter is x or y or z"]),
    ("words", lambda w: w.count("a") == 1, [
        "exactly one a", "The letter A occurs once and only once.", "Words with just one A",
        "has an a, but not more than one", "number of a's is 1"]),
    ("words", lambda w: len(w) > 1 and w[-2] == "e", [
        "second to last letter is e", "E is the penultimate letter.",
        "Words with an E just before the final letter", "last but one letter: e",
        "has e second from the end"]),
    ("words", lambda w: "n" in w and w[0] != "n", [
        "contains n but doesn't start with n", "There is an N, but the first letter isn't N.",
        "Words with an N that begin with some other letter", "has an n, never as first letter",
        "must include n and must not begin with it"]),
    # ---- numbers
    ("numbers", lambda n: n % 2 == 1, [
        "odd numbers", "The number is not even.", "can't be divided evenly by 2",
        "last digit is 1, 3, 5, 7 or 9", "is it odd?"]),
    ("numbers", lambda n: n % 3 == 0, [
        "multiples of 3", "The number is divisible by three.", "3 goes into it exactly",
        "Numbers in the three times table", "no remainder when you divide by 3"]),
    ("numbers", lambda n: n % 5 == 0, [
        "ends in 0 or 5", "Multiples of five", "Five is a factor of the number.",
        "divides evenly by 5", "numbers you hit counting by fives from zero"]),
    ("numbers", lambda n: n % 8 == 0, [
        "divisible by 8", "Any multiple of eight", "Eight divides it with nothing left over.",
        "n mod 8 = 0", "it's 8 times some whole number"]),
    ("numbers", lambda n: n % 4 != 0, [
        "not a multiple of 4", "Numbers that four does not divide", "Dividing by 4 leaves a remainder.",
        "anything except multiples of four", "mustn't be divisible by 4"]),
    ("numbers", lambda n: n > 250, [
        "over 250", "The number is greater than 250.", "n > 250", "Numbers from 251 upwards",
        "anything 250 or below is out"]),
    ("numbers", lambda n: n < 60, [
        "below sixty", "Numbers smaller than 60", "It must be 59 or less.", "<60",
        "nothing from 60 up is allowed"]),
    ("numbers", lambda n: n >= 700, [
        "700 or more", "The number is at least seven hundred.", "Numbers no smaller than 700",
        "minimum 700", "can't be under 700"]),
    ("numbers", lambda n: 30 <= n <= 80, [
        "between 30 and 80", "Numbers from thirty to eighty inclusive", "30-80",
        "It is at least 30 and at most 80.", "not below 30 and not above 80"]),
    ("numbers", lambda n: n < 100 or n > 900, [
        "under 100 or over 900", "Numbers outside the range 100 to 900",
        "It is either less than 100 or more than 900.", "not between 100 and 900",
        "everything below 100 plus everything above 900"]),
    ("numbers", prime, [
        "primes", "The number must be prime.", "has exactly two factors",
        "Numbers above 1 divisible only by 1 and themselves", "my guess is prime numbers"]),
    ("numbers", square, [
        "perfect squares", "It is a whole number times itself.", "square root is a whole number",
        "Square numbers only", "you get it by squaring an integer"]),
    ("numbers", lambda n: round(n ** (1 / 3)) ** 3 == n, [
        "cube numbers", "The number is a perfect cube.", "some whole number cubed",
        "Numbers with a whole cube root", "is an integer raised to the third power"]),
    ("numbers", lambda n: n > 0 and n & (n - 1) == 0, [
        "powers of 2", "The number is a power of two.", "1, 2, 4, 8, 16, 32 and so on",
        "start at 1 and keep doubling", "Two raised to a whole-number power"]),
    ("numbers", lambda n: 10 <= n <= 99, [
        "two-digit numbers", "It has exactly two digits.", "anything from 10 to 99",
        "2 digits long", "number of digits is 2"]),
    ("numbers", lambda n: 100 <= n <= 999, [
        "3 digits", "Three-figure numbers", "The number is written with exactly three digits.",
        "more than 99 but less than 1000", "must be three digits long"]),
    ("numbers", lambda n: n % 10 == 3, [
        "ends in 3", "The units digit is three.", "Numbers with a 3 in the ones place",
        "3 is the last digit", "final digit = 3"]),
    ("numbers", lambda n: str(n)[0] == "2", [
        "starts with a 2", "The leading digit is two.", "Numbers whose first digit is 2",
        "2 at the front", "leftmost digit must be 2"]),
    ("numbers", lambda n: "6" in str(n), [
        "has a 6 in it", "At least one digit is a six.", "Numbers containing the digit 6",
        "you need a 6 to write it", "a six appears among the digits"]),
    ("numbers", lambda n: "0" not in str(n), [
        "no zeros", "None of the digits is 0.", "Numbers written without a zero",
        "the digit 0 is not allowed", "every digit is nonzero"]),
    ("numbers", lambda n: sum(digits(n)) == 10, [
        "digits add up to 10", "The sum of the digits is ten.", "Numbers with a digit sum of 10",
        "add the digits and you get ten", "digit total = 10"]),
    ("numbers", lambda n: sum(digits(n)) % 2 == 0, [
        "even digit sum", "The digits add to an even number.",
        "Numbers whose digit total is divisible by two",
        "sum of digits isn't odd", "adding its digits gives something even"]),
    ("numbers", lambda n: sum(digits(n)) > 12, [
        "digit sum over 12", "The digits total more than twelve.",
        "Numbers whose digits add up to 13 or more",
        "add up the digits, must be above 12", "has a digit sum of at least thirteen"]),
    ("numbers", lambda n: sum(digits(n)) < 8, [
        "sum of digits < 8", "Its digits add up to seven at most.", "Numbers with a digit total under eight",
        "digits can't sum to more than 7", "added together the digits come to less than 8"]),
    ("numbers", lambda n: str(n) == str(n)[::-1], [
        "palindromic numbers", "It reads the same forwards and backwards.", "same when reversed",
        "reverse the digits and nothing changes", "The digits form a palindrome."]),
    ("numbers", lambda n: len(set(str(n))) == len(str(n)), [
        "all digits different", "No digit appears twice.", "Numbers with distinct digits",
        "can't use any digit more than once", "no two of its digits are alike"]),
    ("numbers", lambda n: len(set(str(n))) < len(str(n)), [
        "some digit appears more than once", "At least two of the digits are the same.",
        "Numbers with a duplicate digit anywhere", "digits aren't all different",
        "uses the same digit twice or more"]),
    ("numbers", lambda n: all(d % 2 for d in digits(n)), [
        "only odd digits", "Every digit is odd.", "Numbers with no even digit",
        "made entirely of 1s, 3s, 5s, 7s and 9s", "the digits must all be odd"]),
    ("numbers", lambda n: all(a < b for a, b in pairs(digits(n))), [
        "digits strictly increasing", "Each digit is bigger than the one before it.",
        "Numbers whose digits go up from left to right, no repeats",
        "every digit is smaller than the next", "strictly ascending order of digits"]),
    ("numbers", lambda n: digits(n)[0] > n % 10, [
        "first digit bigger than last", "The last digit is smaller than the first.",
        "Numbers whose leading digit exceeds their units digit", "first digit > last digit",
        "starts with a higher digit than it ends with"]),
    ("numbers", lambda n: n % 2 == 0 and n > 100, [
        "even and over 100", "Even numbers greater than one hundred", "It is above 100 and divisible by 2.",
        "bigger than 100 but not odd", "evens from 102 up"]),
    ("numbers", lambda n: n % 2 == 1 and n < 50, [
        "odd, under 50", "Odd numbers below fifty", "The number is less than 50 and is odd.",
        "any odd number from 1 to 49", "smaller than 50, no evens"]),
    ("numbers", lambda n: n % 3 == 0 or n % 7 == 0, [
        "multiple of 3 or 7", "It is divisible by three or by seven.", "Numbers with 3 or 7 as a factor",
        "3 or 7 goes into it evenly", "all multiples of three plus all multiples of seven"]),
    ("numbers", lambda n: n % 6 == 0, [
        "even multiples of 3", "The number is divisible by both 2 and 3.", "six times table",
        "6 is one of its factors", "Numbers that divide exactly by six"]),
    ("numbers", lambda n: n % 10 == 5, [
        "odd multiples of five", "It is divisible by 5 but not by 10.", "last digit 5",
        "Numbers ending in a five", "remainder 5 when divided by ten"]),
    ("numbers", lambda n: n % 4 == 1, [
        "one more than a multiple of 4", "Dividing by four leaves a remainder of one.", "n % 4 == 1",
        "subtract 1 and it's divisible by 4", "Numbers congruent to 1 modulo 4"]),
    ("numbers", lambda n: n > 0 and 120 % n == 0, [
        "factors of 120", "The number divides 120 exactly.", "120 is a multiple of it",
        "Numbers that go into 120 with no remainder", "must be a divisor of 120"]),
    ("numbers", lambda n: n % 25 == 0, [
        "multiples of twenty-five", "It can be divided by 25 without remainder.", "25 is a factor",
        "0, 25, 50, 75, 100 and so on", "Numbers in the 25 times table"]),
    ("numbers", lambda n: n // 10 % 10 == 4, [
        "tens digit is 4", "There is a four in the tens place.", "Numbers with 4 in the tens column",
        "second digit from the right is a 4", "has 4 as its second-to-last digit"]),
    ("numbers", lambda n: digits(n)[0] % 2 == 1, [
        "first digit odd", "It begins with an odd digit.", "Numbers starting with 1, 3, 5, 7 or 9",
        "the leading digit can't be even", "odd digit on the far left"]),
    ("numbers", lambda n: max(digits(n)) <= 5, [
        "no digit above 5", "Every digit is five or less.", "Numbers using only the digits 0 to 5",
        "biggest digit is at most 5", "can't contain a 6, 7, 8 or 9"]),
    ("numbers", lambda n: "1" in str(n) or "9" in str(n), [
        "contains a 1 or a 9", "At least one digit is a one or a nine.",
        "Numbers with 1 or 9 among their digits",
        "a 9 or a 1 somewhere", "has to include the digit 1 or the digit 9"]),
    ("numbers", lambda n: n % 10 in (2, 7), [
        "ends in 2 or 7", "The last digit is either a two or a seven.", "2 or 7 in the units place",
        "Numbers ending in 2 and numbers ending in 7", "ones digit must be 7 or 2"]),
    ("numbers", lambda n: prime(n) and n < 100, [
        "primes under 100", "It is prime and less than a hundred.", "one- or two-digit prime numbers",
        "below 100, must be prime", "Any prime up to 99"]),
    ("numbers", lambda n: n % 2 == 1 and n % 3 != 0, [
        "odd but not a multiple of 3", "It is divisible by neither 2 nor 3.",
        "no evens and no multiples of three",
        "Odd numbers that three doesn't divide", "neither two nor three is a factor"]),
    ("numbers", lambda n: str(n).count("1") == 1, [
        "exactly one 1", "The digit 1 appears exactly once.", "Numbers with a single 1 among their digits",
        "just one of the digits is a 1", "contains a 1 but only once"]),
    ("numbers", lambda n: 400 <= n <= 499, [
        "in the four hundreds", "The hundreds digit is 4.", "400 through 499",
        "Three-digit numbers beginning with 4", "at least 400 but under 500"]),
    ("numbers", lambda n: n % 2 == 0 and "7" in str(n), [
        "even with a 7 in it", "Even numbers containing the digit seven", "It has a 7 and it is even.",
        "one of the digits is 7 and the number isn't odd", "contains 7, divisible by 2"]),
    ("numbers", lambda n: square(8 * n + 1), [
        "triangular numbers", "It is a triangle number.", "0, 1, 3, 6, 10, 15, 21 and so on",
        "numbers of the form k(k+1)/2", "must belong to the triangular number sequence"]),
    ("numbers", lambda n: n % 10 > 6, [
        "last digit above 6", "The number ends in 7, 8 or 9.", "Numbers whose units digit is at least seven",
        "ends with a digit bigger than six", "7 or higher in the ones place"]),
    # ---- triples
    ("triples", lambda t: t[0] < t[1] < t[2], [
        "strictly increasing", "Each number is larger than the one before.", "a < b < c",
        "Three numbers that go up every time", "second beats first and third beats second"]),
    ("triples", lambda t: t[0] > t[1] > t[2], [
        "each one smaller than the previous", "The numbers go down at both steps.", "first > second > third",
        "Strictly descending triples", "biggest to smallest with no ties"]),
    ("triples", lambda t: t[0] <= t[1] <= t[2], [
        "never goes down", "Each number is at least as big as the previous one.", "Non-decreasing sequences",
        "ascending, ties allowed", "they go up or stay the same"]),
    ("triples", lambda t: evens(t) == 3, [
        "all even", "None of the numbers is odd.", "Three even numbers", "each one divides by 2",
        "evens only please"]),
    ("triples", lambda t: evens(t) == 0, [
        "three odds", "Every number has to be odd.", "no even numbers", "Triples made only of odd numbers",
        "are they all odd?"]),
    ("triples", lambda t: evens(t) == 1, [
        "exactly one even", "Two are odd and one is even.", "Triples with just one even number",
        "one even and two odds in any order", "the count of odd numbers is exactly 2"]),
    ("triples", lambda t: evens(t) < 3, [
        "at least one odd", "They are not all even.", "Triples containing an odd number",
        "there's an odd number somewhere", "one or more of them must be odd"]),
    ("triples", lambda t: evens(t) in (0, 3), [
        "all odd or all even", "The three numbers have the same parity.", "no mixing odds and evens",
        "Either three evens or three odds", "if one is even they all are"]),
    ("triples", lambda t: len(set(t)) == 3, [
        "all different", "No number appears twice.", "Three distinct numbers", "no duplicates",
        "no two of them can be equal"]),
    ("triples", lambda t: len(set(t)) == 1, [
        "all the same", "The same number three times", "a = b = c", "All three numbers are equal.",
        "three of a kind"]),
    ("triples", lambda t: len(set(t)) == 2, [
        "exactly two are equal", "Two numbers match and the other is different.",
        "a pair but not three of a kind",
        "Triples with exactly two distinct values", "one number appears exactly twice"]),
    ("triples", lambda t: t[0] == t[2], [
        "first equals last", "It starts and ends with the same number.", "matching outer numbers",
        "Triples whose first and third numbers are the same", "the third repeats the first"]),
    ("triples", lambda t: sum(t) == 30, [
        "add up to 30", "The total is exactly thirty.", "a+b+c=30", "Triples with a sum of 30",
        "together they make thirty"]),
    ("triples", lambda t: sum(t) > 40, [
        "sum over 40", "The numbers add up to more than forty.", "Triples totalling at least 41",
        "add them and you get above 40", "total must exceed 40"]),
    ("triples", lambda t: sum(t) <= 25, [
        "total 25 or less", "The sum can't be more than 25.", "Triples adding up to at most twenty-five",
        "sum <= 25", "all three together come to under 26"]),
    ("triples", lambda t: sum(t) % 2 == 1, [
        "odd sum", "They add up to an odd number.", "Triples whose total is not even",
        "adding all three gives something odd", "a+b+c is odd"]),
    ("triples", lambda t: sum(t) % 5 == 0, [
        "sum divisible by 5", "The total ends in 0 or 5.", "Triples that add to a multiple of five",
        "5 goes evenly into their sum", "add them up, divide by five, no remainder"]),
    ("triples", lambda t: t[0] + t[1] == t[2], [
        "a + b = c", "The third is the sum of the first two.", "first two add up to the last",
        "Add the first and second to get the third.", "last minus middle equals first"]),
    ("triples", lambda t: t[0] * t[1] == t[2], [
        "first times second equals third", "The last number is the product of the other two.", "a x b = c",
        "multiply the first two to get the last", "Triples whose first two numbers multiply to the third"]),
    ("triples", lambda t: t[1] - t[0] == t[2] - t[1], [
        "arithmetic progression", "The second number is the average of the first and third.",
        "b - a = c - b", "second is exactly halfway between first and third",
        "Triples forming an arithmetic sequence in the order given"]),
    ("triples", lambda t: t[1] - t[0] == 2 == t[2] - t[1], [
        "goes up by 2 each time", "Each number is two more than the one before.", "n, n+2, n+4",
        "Counting up in twos from any number", "add 2, then add 2 again"]),
    ("triples", lambda t: t[1] - t[0] == 1 == t[2] - t[1], [
        "consecutive numbers going up", "Each is one more than the previous.", "x, x+1, x+2",
        "Triples that increase in steps of one", "start anywhere and count up by ones"]),
    ("triples", lambda t: t[1] == 2 * t[0] and t[2] == 2 * t[1], [
        "doubles each time", "Each number is twice the previous one.", "n, 2n, 4n",
        "multiply by two to get each next number", "second is double the first, third double the second"]),
    ("triples", lambda t: t[1] > t[0] and t[1] > t[2], [
        "goes up then down", "The middle number is bigger than both the others.",
        "first and last are both smaller than the second", "b > a and b > c",
        "Triples with a rise followed by a fall"]),
    ("triples", lambda t: t[1] < t[0] and t[1] < t[2], [
        "down then up", "The second number is lower than both its neighbours.",
        "both ends are greater than the middle", "Triples that fall and then rise",
        "second is strictly the smallest"]),
    ("triples", lambda t: t[0] > t[2], [
        "first bigger than last", "The third number is less than the first.", "ends lower than it starts",
        "a > c", "Triples where the first number exceeds the third"]),
    ("triples", lambda t: t[2] > t[0] and t[2] > t[1], [
        "last is bigger than both others", "The first two are each smaller than the third.",
        "strictly largest number comes last", "Triples ending on their highest number, no ties for highest",
        "c > a and c > b"]),
    ("triples", lambda t: max(t) < 15, [
        "all under 15", "Every number is less than fifteen.", "nothing above 14",
        "Triples whose largest number is below 15", "only use 1 to 14"]),
    ("triples", lambda t: min(t) >= 10, [
        "all two-digit", "Each number is 10 or more.", "no single-digit numbers",
        "the smallest is at least ten", "Three numbers greater than 9"]),
    ("triples", lambda t: max(t) > 25, [
        "at least one over 25", "The biggest number is above 25.",
        "Triples containing a number greater than 25",
        "one or more of them is 26+", "something in it has to exceed twenty-five"]),
    ("triples", lambda t: 7 in t, [
        "one of them is 7", "The number seven is among the three.", "Triples that include the number 7",
        "first, second or third equals 7", "at least one number must be exactly 7"]),
    ("triples", lambda t: t[0] % 2 == 0, [
        "first number even", "It starts with an even number.", "Triples whose first entry is divisible by 2",
        "an even number goes first", "the 1st can't be odd"]),
    ("triples", lambda t: t[1] % 2 == 1, [
        "odd number in the middle", "The second number is odd.", "b is odd",
        "Triples with an odd second number", "position two must not be even"]),
    ("triples", lambda t: t[2] % 5 == 0, [
        "ends with a multiple of 5", "The third number is divisible by five.", "last number ends in 0 or 5",
        "5 divides the final number", "Triples with a multiple of five in last place"]),
    ("triples", lambda t: all(n % 3 == 0 for n in t), [
        "all multiples of 3", "Each number is divisible by three.", "Three numbers from the 3 times table",
        "3 goes into every one of them", "they share a factor of 3"]),
    ("triples", lambda t: all(n % 4 for n in t), [
        "no multiples of 4", "None of them is divisible by four.", "Triples without a multiple of four",
        "4 doesn't go evenly into any of them", "any multiple of 4 rules it out"]),
    ("triples", lambda t: all(map(prime, t)), [
        "three primes", "Every number is prime.", "prime numbers only",
        "Triples consisting entirely of primes",
        "they all have to be prime"]),
    ("triples", lambda t: any(map(square, t)), [
        "contains a square number", "At least one is a perfect square.", "there's a square among them",
        "Triples with one or more square numbers", "one of 1, 4, 9, 16, 25 is among the numbers"]),
    ("triples", lambda t: max(t) - min(t) <= 5, [
        "range is at most 5", "Largest minus smallest is five or less.", "all within 5 of each other",
        "no two numbers differ by more than five", "max - min < 6"]),
    ("triples", lambda t: max(t) - min(t) > 10, [
        "range over 10", "The biggest and smallest differ by more than ten.",
        "highest minus lowest is at least 11", "Triples with a gap above 10 between largest and smallest",
        "the max exceeds the min by more than 10"]),
    ("triples", lambda t: t[0] * t[1] * t[2] > 500, [
        "product over 500", "Multiplied together they make more than 500.", "a*b*c > 500",
        "Triples whose product exceeds five hundred", "multiply all three and get at least 501"]),
    ("triples", lambda t: t[0] + t[1] > t[2], [
        "first two add to more than the third", "The last is less than the sum of the other two.",
        "a + b > c",
        "first plus second exceeds third", "Triples where the first two combined are greater than the last"]),
    ("triples", lambda t: t[1] % t[0] == 0, [
        "second is a multiple of first", "The first number divides the second.", "b divisible by a",
        "Triples whose first number is a factor of the second", "2nd divided by 1st is a whole number"]),
    ("triples", lambda t: t[0] < 10, [
        "starts with a single-digit number", "The first number is less than ten.", "a < 10",
        "Triples opening with a number from 1 to 9", "first one can be 9 at most"]),
    ("triples", lambda t: t[0] % 2 == 1 and t[1] % 2 == 0 and t[2] % 2 == 1, [
        "odd, even, odd in that order", "The outer numbers are odd and the middle one is even.",
        "An even number with an odd number on each side", "only the second is even",
        "first odd, second even, third odd"]),
    ("triples", lambda t: evens(t) == 3 and t[0] < t[1] < t[2], [
        "strictly increasing even numbers", "All are even and each is bigger than the previous.",
        "evens only, going up every step", "a < b < c, none of them odd",
        "Three different even numbers in ascending order"]),
    ("triples", lambda t: t[2] - t[0] == 4, [
        "last is 4 more than first", "The first number is four less than the third.", "c = a + 4",
        "add 4 to the first to get the last", "third minus first equals four"]),
    ("triples", lambda t: sum(n > 20 for n in t) >= 2, [
        "at least two over 20", "Two or more of the numbers exceed twenty.", "most of them are above 20",
        "Triples with two or three numbers greater than 20", "no more than one is 20 or under"]),
    ("triples", lambda t: 2 * max(t) == sum(t), [
        "one is the sum of the other two", "The two smaller numbers add up to the largest.",
        "biggest = the other two added together", "some two of them add to the remaining one",
        "The largest number is half the total."]),
    ("triples", lambda t: t[0] == t[1], [
        "first two are the same", "The second number equals the first.", "a = b",
        "Triples that begin with two equal numbers", "1st and 2nd match"]),
    # ---- things
    ("things", lambda x: x.has("animal"), [
        "animals", "It has to be an animal.", "any kind of animal", "is it an animal?",
        "Members of the animal kingdom"]),
    ("things", lambda x: x.has("bird"), [
        "birds", "The thing is a bird.", "only birds count", "name a type of bird",
        "if it's a bird it's in, otherwise out"]),
    ("things", lambda x: x.has("fruit"), [
        "fruit", "Kinds of fruit", "It must be a fruit.", "i think its fruits", "nothing but fruit gets in"]),
    ("things", lambda x: x.has("vehicle"), [
        "vehicles", "It is some sort of vehicle.", "Means of transport", "has to be a vehicle",
        "anything that counts as a vehicle"]),
    ("things", lambda x: x.has("clothing"), [
        "clothes", "Items of clothing", "It is a garment.", "must be something you wear as clothing",
        "is it a piece of clothing"]),
    ("things", lambda x: x.has("instrument"), [
        "musical instruments", "It is an instrument for making music.", "something you play music on",
        "Instruments that musicians play", "only a musical instrument will do"]),
    ("things", lambda x: x.has("body-part"), [
        "body parts", "Parts of the body", "It is a part of your body.", "name any body part",
        "things that are part of a body"]),
    ("things", lambda x: x.has("job"), [
        "jobs", "It names an occupation.", "what someone does for a living", "People's professions",
        "has to be a kind of job"]),
    ("things", lambda x: x.has("metal"), [
        "made of metal", "Metal objects", "The material is metal.", "is it metallic?",
        "stuff that's made from metal"]),
    ("things", lambda x: x.has("wood"), [
        "wooden things", "It is made out of wood.", "material: wood", "Anything built from wood",
        "must be wooden"]),
    ("things", lambda x: x.has("flies"), [
        "can fly", "Things that fly", "It is capable of flight.", "flying things", "does it fly"]),
    ("things", lambda x: x.has("floats"), [
        "floats", "Things that float on water", "It would float if you put it in water.", "buoyant objects",
        "has to be able to float"]),
    ("things", lambda x: x.has("alive"), [
        "living things", "It is alive.", "anything that's living", "Nonliving things are rejected.",
        "must be a living organism"]),
    ("things", lambda x: not x.has("alive"), [
        "not alive", "Non-living things", "It can't be a living thing.", "nothing that's alive",
        "everything except living things"]),
    ("things", lambda x: x.has("man-made"), [
        "man-made", "Things made by people", "Humans make it.", "artificial stuff", "is it human-made?"]),
    ("things", lambda x: x.has("edible"), [
        "edible", "Things you can eat", "It can be eaten.", "could i eat it?", "nothing inedible"]),
    ("things", lambda x: x.has("wheels"), [
        "has wheels", "Things on wheels", "wheeled things", "There are wheels on it.",
        "no wheels, no entry"]),
    ("things", lambda x: x.has("electric"), [
        "electric things", "It runs on electricity.", "needs electricity to work",
        "Anything electrically powered", "must be electrical"]),
    ("things", lambda x: x.has("round"), [
        "round things", "Its shape is round.", "anything with a round shape", "is round",
        "Objects that are round in shape"]),
    ("things", lambda x: x.has("green"), [
        "green things", "Its colour is green.", "anything coloured green", "has to be green in color",
        "Things that look green"]),
    ("things", lambda x: x.has("kitchen"), [
        "found in the kitchen", "Kitchen items", "You would find it in a kitchen.",
        "stuff that belongs in the kitchen", "the kitchen is where it's kept"]),
    ("things", lambda x: x.has("four-legs"), [
        "four legs", "Four-legged things", "It stands on four legs.", "anything with 4 legs",
        "number of legs is four"]),
    ("things", lambda x: x.has("handle"), [
        "has a handle", "Things with handles", "There is a handle on it.", "you can hold it by its handle",
        "handle required"]),
    ("things", lambda x: x.has("sharp"), [
        "sharp", "Things with a sharp edge or point", "It has to be something sharp.", "sharp objects only",
        "is it sharp?"]),
    ("things", lambda x: x.has("lays-eggs"), [
        "lays eggs", "Egg-laying creatures", "It reproduces by laying eggs.", "egg layers",
        "anything that can lay an egg"]),
    ("things", lambda x: x.has("cold"), [
        "cold things", "It feels cold.", "cold to the touch", "Anything that is cold",
        "its temperature is cold"]),
    ("things", lambda x: x.has("light"), [
        "gives off light", "Sources of light", "It emits light.", "things that light up",
        "light comes out of it"]),
    ("things", lambda x: x.has("container"), [
        "containers", "It is a container of some kind.", "Things made for holding other things inside",
        "any receptacle", "needs to be a container"]),
    ("things", lambda x: not x.has("legs"), [
        "no legs", "Things without legs", "It doesn't have legs.", "legless things",
        "anything with legs is out"]),
    ("things", lambda x: x.has("animal") and x.has("swims"), [
        "animals that swim", "It is an animal and it can swim.", "Swimming animals", "animal, able to swim",
        "swims and is an animal"]),
    ("things", lambda x: x.has("animal") and x.has("farm"), [
        "farm animals", "Animals found on a farm", "It is an animal that lives on a farm.",
        "animal + farm", "a creature you'd see in a farmyard"]),
    ("things", lambda x: x.has("animal") and not x.has("mammal"), [
        "animals that aren't mammals", "Any animal except a mammal", "It is an animal but not a mammal.",
        "non-mammal animals", "animals only, and no mammals"]),
    ("things", lambda x: x.has("bird") and not x.has("flies"), [
        "flightless birds", "Birds that cannot fly", "It is a bird, but it doesn't fly.",
        "bird, unable to fly", "can't fly even though it's a bird"]),
    ("things", lambda x: x.has("food") and x.has("sweet"), [
        "sweet foods", "Food that tastes sweet", "It is a food and it is sweet.", "food with a sweet taste",
        "must be both sweet and a food"]),
    ("things", lambda x: x.has("drink") and x.has("hot"), [
        "hot drinks", "Beverages served hot", "It is a drink and it's hot.", "a drink you have hot",
        "drinks, but only the hot ones"]),
    ("things", lambda x: x.has("fruit") or x.has("vegetable"), [
        "fruit or veg", "Fruits and vegetables", "It is either a fruit or a vegetable.",
        "any vegetable or any fruit", "veggies count and so does fruit"]),
    ("things", lambda x: x.has("red") or x.has("yellow"), [
        "red or yellow", "Its colour is either red or yellow.", "Red things and yellow things",
        "anything yellow, or anything red", "must be coloured yellow or red"]),
    ("things", lambda x: x.has("fur") and x.has("tail"), [
        "fur and a tail", "Furry things with tails", "It has a tail and is covered in fur.",
        "needs both a tail and fur", "furry, has tail"]),
    ("things", lambda x: x.has("wings") and not x.has("bird"), [
        "has wings but isn't a bird", "Winged things other than birds", "It must have wings, birds excluded.",
        "non-birds with wings", "wings yes, bird no"]),
    ("things", lambda x: x.has("small") and x.has("alive"), [
        "small living things", "It is alive and small.", "little and living",
        "Living things that are small in size",
        "something small that's alive"]),
    ("things", lambda x: x.has("big") and x.has("man-made"), [
        "big and man-made", "Large things made by humans", "It is man-made and it is large.",
        "big manmade stuff", "something big that people built"]),
    ("things", lambda x: x.has("tool") or x.has("toy"), [
        "tools or toys", "It is a toy or else a tool.", "Toys and tools both count.", "any tool, any toy",
        "either a tool or a toy"]),
    ("things", lambda x: x.has("vehicle") and not x.has("wheels"), [
        "vehicles without wheels", "It is a vehicle that has no wheels.", "wheelless vehicles",
        "no wheels but still a vehicle", "Any vehicle except those on wheels"]),
    ("things", lambda x: x.has("soft") and not x.has("animal"), [
        "soft but not an animal", "Soft things other than animals", "It feels soft and is no animal.",
        "anything soft, animals excluded", "not an animal, must be soft"]),
    ("things", lambda x: x.has("plastic") or x.has("glass"), [
        "made of plastic or glass", "The material is either glass or plastic.",
        "Plastic things and glass things",
        "glass or plastic objects", "anything made from glass or from plastic"]),
    ("things", lambda x: not x.has("animal") and not x.has("plant"), [
        "neither animal nor plant", "No animals and no plants", "It isn't a plant and it isn't an animal.",
        "everything apart from plants and animals", "plants and animals are both out"]),
    ("things", lambda x: x.has("liquid"), [
        "liquids", "It is a liquid.", "Things in liquid form", "must be liquid", "any sort of liquid works"]),
    ("things", lambda x: x.has("water") and x.has("animal"), [
        "aquatic animals", "Animals that live in water", "It is an animal found in the water.",
        "water creatures", "lives in water and is an animal"]),
    ("things", lambda x: x.has("tree") or x.has("flower"), [
        "trees and flowers", "It is a flower or a tree.", "tree or flower", "Any kind of tree or flower",
        "flowers are in and so are trees"]),
    ("things", lambda x: x.has("white") and x.has("edible"), [
        "white and edible", "White things you can eat", "It can be eaten and its colour is white.",
        "edible white stuff", "something to eat that's white"]),
]

DOUBTFUL = [
    # ---- things: no such rule
    ("things", "costs less than ten dollars"),
    ("things", "Things invented before 1900"),
    ("things", "it smells nice"),
    ("things", "Animals that hibernate"),
    ("things", "nocturnal"),
    ("things", "comes from Africa"),
    ("things", "Things that have stripes"),
    ("things", "is it dangerous?"),
    ("things", "fragile stuff"),
    ("things", "Things you take on holiday"),
    ("things", "makes a loud noise"),
    ("things", "You can recycle it."),
    ("things", "breakfast foods"),
    ("things", "Animals that eat meat"),
    ("things", "has horns"),
    ("things", "Things that come in pairs"),
    ("things", "heavier than a brick"),
    ("things", "something I own"),
    ("things", "Endangered species"),
    ("things", "it can be folded"),
    ("things", "things found in a bedroom"),
    ("things", "Fruit with a stone inside"),
    ("things", "tastes salty"),
    ("things", "It appears in a nursery rhyme."),
    ("things", "made of leather"),
    ("things", "faster than a person running"),
    ("things", "Things associated with Christmas"),
    ("things", "has buttons"),
    ("things", "cute animals"),
    ("things", "Vegetables that grow underground"),
    ("things", "you need a licence for it"),
    ("things", "square or rectangular things"),
    ("things", "It lives longer than twenty years."),
    ("things", "good for your health"),
    ("things", "Instruments you blow into"),
    ("things", "stretchy"),
    ("things", "Clothes worn in winter"),
    ("things", "jobs that pay well"),
    ("things", "it bounces"),
    ("things", "Things with a hole in them"),
    ("things", "poisonous or venomous"),
    ("things", "Birds that migrate"),
    ("things", "would burn easily"),
    ("things", "Things a baby would like"),
    ("things", "contains milk"),
    ("things", "vehicles you buy a ticket for"),
    ("things", "It has a lid."),
    ("things", "Things sold in a hardware shop"),
    ("things", "animals that live in herds"),
    ("things", "has to be peeled first"),
    ("things", "Body parts above the waist"),
    ("things", "used every day"),
    ("things", "metal things that rust"),
    ("things", "Trees that lose their leaves in autumn"),
    ("things", "it's hollow"),
    # ---- things: more than one reading
    ("things", "light things"),
    ("things", "not red and round"),
    ("things", "small animals or plants"),
    ("things", "metal or wood and has a handle"),
    ("things", "Green fruit and vegetables"),
    ("things", "It isn't big or alive and soft."),
    ("things", "cool stuff"),
    ("things", "has to do with water"),
    ("things", "flies or swims and lays eggs"),
    ("things", "the right size"),
    ("things", "Like a dog"),
    ("things", "same colour"),
    ("things", "birds and mammals that swim"),
    ("things", "hard ones"),
    ("things", "It can move."),
    ("things", "outside"),
    ("things", "no fur and legs"),
    ("things", "Toys or tools made of plastic"),
    ("things", "bigger ones"),
    ("things", "has lots of legs"),
    ("things", "dark things"),
    ("things", "similar to an apple"),
    ("things", "it runs"),
    ("things", "food and drink that isn't hot or sweet and brown"),
    ("things", "Things of a certain material"),
    ("things", "round and yellow or white"),
    ("things", "goes in the air or not on land"),
    ("things", "Anything but pets and birds that fly"),
    ("things", "it's about the legs"),
    ("things", "wooden furniture or instruments"),
    # ---- things: contradictory or cut short
    ("things", "alive and not alive"),
    ("things", "Things made of"),
    ("things", "an animal that can"),
    ("things", "has four legs but no legs"),
    ("things", "It is either a fruit or"),
    ("things", "Birds that aren't birds"),
    ("things", "anything except"),
    ("things", "found in the"),
    ("things", "wheeled things without wheels"),
    ("things", "must be edible and must be inedible"),
    ("things", "small, round and"),
    ("things", "Only metal things, and nothing metal"),
    ("things", "it doesn't have a"),
    ("things", "flies but can't fly"),
    ("things", "Vehicles that are not"),
    # ---- words: no such rule
    ("words", "words that come from French"),
    ("words", "It rhymes with a colour."),
    ("words", "has a silent letter"),
    ("words", "Words with a happy meaning"),
    ("words", "stress on the second syllable"),
    ("words", "hard to spell"),
    ("words", "It can be used as a verb."),
    ("words", "Words a five-year-old would know"),
    ("words", "sounds the same as another word"),
    ("words", "appears in a song title"),
    ("words", "has an opposite"),
    ("words", "Old-fashioned words"),
    ("words", "the vowel sound is long"),
    ("words", "spelled differently in America"),
    ("words", "It has more than one meaning."),
    ("words", "abstract nouns"),
    ("words", "starts with my initial"),
    ("words", "Polite words"),
    ("words", "is also someone's surname"),
    # ---- words: more than one reading
    ("words", "long words"),
    ("words", "lots of vowels"),
    ("words", "starts with a or b and ends in e or has five letters"),
    ("words", "It begins with an early letter."),
    ("words", "about five letters"),
    ("words", "e near the end"),
    ("words", "doesn't have s and t"),
    ("words", "two the same"),
    ("words", "more vowels"),
    ("words", "has a and e or o"),
    # ---- words: contradictory or cut short
    ("words", "ends with the letter"),
    ("words", "Three-letter words longer than five letters"),
    ("words", "starts with a vowel and has no vowels"),
    ("words", "The second letter is the same as"),
    ("words", "contains at least two"),
    # ---- numbers: no such rule
    ("numbers", "my favourite numbers"),
    ("numbers", "Numbers of famous footballers"),
    ("numbers", "it's a bus route in London"),
    ("numbers", "a year when a war began"),
    ("numbers", "The number looks pretty."),
    ("numbers", "easy to remember"),
    ("numbers", "Ages of people in this room"),
    ("numbers", "is a real area code"),
    ("numbers", "appears in a film title"),
    ("numbers", "higher than today's temperature"),
    ("numbers", "House numbers on my street"),
    ("numbers", "a fair price for a bike"),
    ("numbers", "It is mentioned in the Bible."),
    ("numbers", "numbers that bring bad luck"),
    ("numbers", "written in red"),
    ("numbers", "Common speed limits"),
    ("numbers", "the page I'm on"),
    ("numbers", "boring numbers"),
    # ---- numbers: more than one reading
    ("numbers", "big numbers"),
    ("numbers", "close to 500"),
    ("numbers", "Round numbers"),
    ("numbers", "odd and over 50 or under 10"),
    ("numbers", "threes"),
    ("numbers", "not even and prime"),
    ("numbers", "It has many factors."),
    ("numbers", "small digits"),
    ("numbers", "something to do with 7"),
    ("numbers", "even or a multiple of 5 and below 100"),
    # ---- numbers: contradictory or cut short
    ("numbers", "divisible by"),
    ("numbers", "Even numbers ending in 3"),
    ("numbers", "over 600 and under 200"),
    ("numbers", "between 40 and"),
    ("numbers", "The digits add up to"),
    # ---- triples: no such rule
    ("triples", "somebody's birthday"),
    ("triples", "The combination to my locker"),
    ("triples", "winning lottery numbers"),
    ("triples", "they sound good together"),
    ("triples", "Ages of three siblings I know"),
    ("triples", "a date when it rained"),
    ("triples", "all three are shirt numbers on our team"),
    ("triples", "It makes a nice pattern."),
    ("triples", "the first is the luckiest"),
    ("triples", "Scores from last night's games"),
    ("triples", "typed quickly"),
    ("triples", "measurements of a standard parcel"),
    ("triples", "numbers nobody else would pick"),
    ("triples", "The middle one is my age."),
    ("triples", "three TV channels"),
    ("triples", "they make a tune on the piano"),
    ("triples", "Triples the teacher wrote on the board yesterday"),
    ("triples", "the last one is a surprise"),
    # ---- triples: more than one reading
    ("triples", "close together"),
    ("triples", "The sum is large."),
    ("triples", "one is double"),
    ("triples", "difference of 3"),
    ("triples", "the second is bigger"),
    ("triples", "all even or all odd and increasing"),
    ("triples", "They go up fast."),
    ("triples", "multiples"),
    ("triples", "mostly low numbers"),
    ("triples", "a big jump at the end"),
    # ---- triples: contradictory or cut short
    ("triples", "all odd with an even middle number"),
    ("triples", "The first plus the second equals"),
    ("triples", "all equal and all different"),
    ("triples", "each number is less than"),
    ("triples", "strictly increasing, with the first the largest"),
]
