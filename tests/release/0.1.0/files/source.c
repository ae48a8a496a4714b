/* Count the stones. */
int count_stones(const char *row) // one row
{
    return row[0] == 'x' ? puts("one stone") : count_stones(row + 1);
}
