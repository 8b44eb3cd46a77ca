// One global TMP backs up all depths, so a deeper call overwrites the board that its caller restores.
// board 4 / 0 0 32 0 / 2 32 16 0 / 32 4 0 0 / 16 2 16 2
#include <iostream>
#include <cstring>
#include <queue>
#define MAX 21
using namespace std;

int N, Answer;
int MAP[MAX][MAX];
int TMP[MAX][MAX];

void Input()
{
	cin >> N;
	for (int i = 1; i <= N; i++)
	{
		for (int j = 1; j <= N; j++)
		{
			cin >> MAP[i][j];
		}
	}
}

int& Cell(int Dir, int Line, int k)
{
	if (Dir == 0) return MAP[Line][N + 1 - k];	// 동
	if (Dir == 1) return MAP[Line][k];			// 서
	if (Dir == 2) return MAP[N + 1 - k][Line];	// 남
	return MAP[k][Line];						// 북
}

void Move_Block(int Dir)
{
	for (int i = 1; i <= N; i++)
	{
		queue<int> Q;
		for (int k = 1; k <= N; k++)
		{
			if (Cell(Dir, i, k) != 0) Q.push(Cell(Dir, i, k));
			Cell(Dir, i, k) = 0;
		}
		int Idx = 1;
		while (Q.empty() == false)
		{
			int Num = Q.front();
			Q.pop();
			if (Q.empty() == false && Q.front() == Num)
			{
				Num = Num * 2;
				Q.pop();
			}
			Cell(Dir, i, Idx++) = Num;
		}
	}
}

void Play(int Cnt)
{
	if (Cnt == 5)
	{
		for (int i = 1; i <= N; i++)
		{
			for (int j = 1; j <= N; j++)
			{
				if (MAP[i][j] > Answer) Answer = MAP[i][j];
			}
		}
		return;
	}

	memcpy(TMP, MAP, sizeof(MAP)); // expect not-restored variable=MAP
	for (int Dir = 0; Dir < 4; Dir++)
	{
		Move_Block(Dir);
		Play(Cnt + 1);
		memcpy(MAP, TMP, sizeof(MAP));
	}
}

int main(void)
{
	Input();
	Play(0);
	cout << Answer << "\n";
	return 0;
}
