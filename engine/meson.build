engine = declare_dependency(dependencies: [base, jansson])
