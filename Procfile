web: python -m igroteka serve
