# board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
*L,=map(int,open(0).read().split())
V=[(-1,0),(-1,-1),(0,-1),(1,-1),(1,0),(1,1),(0,1),(-1,1)]
def S(B,p):
  B=dict(B)
  e,h=B.pop(p)
  for n in sorted(v[0] for v in B.values()):
    q=next(k for k in B if B[k][0]==n)
    d=B.pop(q)[1]
    while 1:
      t=q[0]+V[d][0],q[1]+V[d][1]
      if t!=p and 0<=min(t) and max(t)<4:break
      d=(d+1)%8
    if t in B:B[q]=B[t]
    B[t]=n,d
  T=[(p[0]+V[h][0]*i,p[1]+V[h][1]*i) for i in(1,2,3)]
  return e+max([S(B,t) for t in T if t in B],default=0)
print(S({divmod(i,4):(L[2*i],L[2*i+1]-1) for i in range(16)},(0,0)))
