/*!re2c
    re2c:api = custom;
    re2c:api:style = free-form;
    re2c:flags:tags = 1;
    re2c:yyfill:enable = 0;
    re2c:define:YYCTYPE = uint8_t;
    re2c:define:YYSKIP = "++cursor;";
    re2c:define:YYBACKUP = "marker = cursor;";
    re2c:define:YYRESTORE = "cursor = marker;";
    re2c:define:YYSTAGP = "@@ = cursor;";
    re2c:define:YYSTAGN = "@@ = nullptr;";
    re2c:define:YYSHIFT = "cursor += @@;";
    re2c:define:YYSHIFTSTAG = "@@{tag} += @@{shift};";

    // RFC 5234 appendix B.1
    ALPHA  = [A-Za-z];
    DIGIT  = [0-9];
    HEXDIG = [0-9A-Fa-f];
    VCHAR  = [\x21-\x7e];
    SP     = " ";
    WSP    = [ \t];

    // RFC 9110 sections 5.5 and 5.6
    OWS           = WSP*;
    obs_text      = [\x80-\xff];
    field_char    = VCHAR | obs_text | WSP;
    tchar         = ALPHA | DIGIT | [!#$%&'*+.^_`|~-];
    token         = tchar+;
    qdtext        = field_char \ ["\\];
    quoted_pair   = "\\" field_char;
    quoted_string = ["] (qdtext | quoted_pair)* ["];
*/
